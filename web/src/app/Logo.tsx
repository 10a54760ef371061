/** Three squares in an L, and one left free: the air that "luft" means in chess. */
export function Logo() {
  return (
    <a class="logo" href="#/" aria-label="Luft, home">
      <img src="icon.svg" alt="" width={30} height={30} />
      <span>Luft</span>
    </a>
  );
}
