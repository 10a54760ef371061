"use strict";

// Every position that the board can show is a ".step" button, whose data holds the pieces and the moves.

const SQUARE = 100;
const KEYS = { ArrowLeft: "back", ArrowRight: "forward", Home: "start", End: "end", f: "flip" };

function draw(parent, name, attributes) {
  const element = document.createElementNS(parent.namespaceURI, name);
  for (const [key, value] of Object.entries(attributes)) element.setAttribute(key, value);
  return parent.appendChild(element);
}

class Board {
  constructor(svg) {
    this.svg = svg;
    this.flipped = false;
  }

  corner(square) {
    const file = "abcdefgh".indexOf(square[0]);
    const rank = square[1] - 1;
    return this.flipped ? [(7 - file) * SQUARE, rank * SQUARE] : [file * SQUARE, (7 - rank) * SQUARE];
  }

  drawSquare(square, dark, letter) {
    const [x, y] = this.corner(square);
    draw(this.svg, "rect", { x, y, width: SQUARE, height: SQUARE, class: dark ? "dark" : "light" });
    if (x === 0) draw(this.svg, "text", { x: 3, y: y + 18 }).textContent = square[1];
    if (y === 7 * SQUARE) draw(this.svg, "text", { x: x + 86, y: y + 95 }).textContent = square[0];
    if (letter === " ") return;
    const type = letter.toLowerCase();
    const colour = letter === type ? "black-piece" : "white-piece";
    draw(this.svg, "use", { href: "#" + type, x, y, class: colour, "data-square": square });
  }

  drawArrow(move, style) {
    const [x, y] = this.corner(move.slice(0, 2));
    const [toX, toY] = this.corner(move.slice(2, 4));
    const tip = Math.hypot(toX - x, toY - y) - 14;
    const neck = tip - 36;
    const angle = (Math.atan2(toY - y, toX - x) * 180) / Math.PI;
    draw(this.svg, "path", {
      d: `M10 -8H${neck}V-22L${tip} 0L${neck} 22V8H10z`,
      transform: `translate(${x + SQUARE / 2} ${y + SQUARE / 2}) rotate(${angle})`,
      class: "arrow " + style,
      "data-move": move,
    });
  }

  show({ fen, move, better, mark }) {
    const rows = fen.split(" ")[0].replace(/\d/g, (count) => " ".repeat(count)).split("/");
    this.svg.replaceChildren();
    this.svg.setAttribute("aria-label", "Board: " + fen);
    rows.forEach((row, down) =>
      [...row].forEach((letter, file) => this.drawSquare("abcdefgh"[file] + (8 - down), (file + down) % 2, letter)));
    if (move) this.drawArrow(move, mark || "played");
    if (better) this.drawArrow(better, "better");
  }
}

class Game {
  constructor(section) {
    this.section = section;
    this.board = new Board(section.querySelector(".board"));
    this.list = section.querySelector(".moves");
    this.steps = [...this.list.querySelectorAll(".step")];
    this.remarks = section.querySelectorAll(".remarks > .remark");
    this.graph = section.querySelector(".graph");
    section.addEventListener("click", (event) => this.click(event));
    this.goTo(0);
  }

  show(step) {
    this.current?.classList.remove("current");
    this.current = step;
    step.classList.add("current");
    this.board.show(step.dataset);
  }

  goTo(ply) {
    this.ply = Math.max(0, Math.min(ply, this.steps.length - 1));
    this.show(this.steps[this.ply]);
    this.section.querySelector(".now").replaceChildren(this.remarks[this.ply].cloneNode(true));
    this.graph.querySelector(".cursor").setAttribute("transform", `translate(${this.ply})`);
    this.list.scrollTop = this.current.offsetTop - this.list.clientHeight / 2;
  }

  // A side line is followed to its end, and stepping back out of it returns to the game.
  move(by) {
    const line = this.current.closest(".line");
    if (!line) return this.goTo(this.ply + by);
    const steps = [...line.querySelectorAll(".step")];
    const index = steps.indexOf(this.current) + by;
    if (index < 0) this.goTo(this.ply);
    else if (index < steps.length) this.show(steps[index]);
  }

  act(action) {
    if (action === "back") this.move(-1);
    if (action === "forward") this.move(1);
    if (action === "start") this.goTo(0);
    if (action === "end") this.goTo(Infinity);
    if (action === "flip") {
      this.board.flipped = !this.board.flipped;
      this.show(this.current);
    }
  }

  click(event) {
    const button = event.target.closest("button");
    if (event.target.closest(".graph")) {
      const box = this.graph.getBoundingClientRect();
      this.goTo(Math.round(((event.clientX - box.left) / box.width) * (this.steps.length - 1)));
    } else if (button?.dataset.action) {
      this.act(button.dataset.action);
    } else if (button) {
      if (button.closest(".line")) this.show(button);
      else this.goTo(Number(button.dataset.ply));
      if (button.closest(".moments")) this.section.querySelector(".columns").scrollIntoView();
      else this.board.svg.scrollIntoView({ block: "nearest" });
    }
  }

  visibleHeight() {
    const box = this.section.getBoundingClientRect();
    return Math.min(box.bottom, innerHeight) - Math.max(box.top, 0);
  }
}

const games = [...document.querySelectorAll(".game")].map((section) => new Game(section));

// The keys go to the game that fills most of the window.
document.addEventListener("keydown", (event) => {
  if (!KEYS[event.key] || event.altKey || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  games.reduce((a, b) => (b.visibleHeight() > a.visibleHeight() ? b : a)).act(KEYS[event.key]);
});

// An example in a player's report opens its game at that move.
for (const link of document.querySelectorAll(".player a")) {
  link.addEventListener("click", () => {
    const row = document.querySelector(link.hash);
    row.open = true;
    games.find((game) => row.contains(game.section)).goTo(Number(link.dataset.ply));
  });
}
