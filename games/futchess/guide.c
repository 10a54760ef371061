#include "games/futchess/futchess.h"

#include <stddef.h>

const RulesPage FUTCHESS_GUIDE[] = {
    {"overview",
     "Football in turns, nine a side. Each team has 15 turns of 60 seconds. More goals wins, a lead of three "
     "wins "
     "at once, and a level score goes to penalties.\n\n"
     "In your turn, move as many players as you like and use two ball actions: a pass, a shot or a dribble. "
     "Then type end. Winning or losing the ball does not end the turn; a goal does.\n\n"
     "Every order shows its true chance before you confirm it, so trying one out costs nothing. A good first "
     "plan: pass to a forward, and shoot. Better still, dribble and shoot: that earns a bonus."},
    {"pitch", "A player is a letter and its stamina: S4 is a striker with 4 left. Home has capitals and "
              "attacks row 15; "
              "Away has small letters. Signs beside a player:\n\n"
              "  o  has the ball (drawn as a dot in colour)\n"
              "  !  is offside, or may not collect the ball\n"
              "  +  is a protected keeper\n"
              "  >  is on a route, which : traces and x ends\n"
              "  ~  is marking someone\n"
              "  ?  may react to the order you are previewing, whose path is *\n\n"
              "The dashed row is the last that is onside for the team with the ball."},
    {"roles",
     "The line that you place a player on gives it its role. OFF helps with the ball, and DEF against it.\n\n"
     "  Role          Row  OFF DEF  Specialty\n"
     "  K keeper      1/15  2   6   Saving: +10 on saves\n"
     "  B back        3/13  2   6   Interception: +10 to cut out a pass\n"
     "  H holder      4/12  3   5   Relentless: recovers 2 stamina a turn\n"
     "  M midfielder  5/11  4   4   Passing: +10 on a pass's accuracy\n"
     "  W winger      6/10  5   3   Sprint: moves 3 squares\n"
     "  S striker     7/9   6   2   Finishing: +10 to be on target\n\n"
     "Name a ready lineup, or squares one by one; naming one again takes its player off. The other team does "
     "not "
     "see your choice until both are made."},
    {"moving", "A player moves up to 2 squares a turn (a winger 3), in any direction and in as many parts as "
               "you like. Each "
               "square costs 1 stamina. It holds 6, and recovers 1 when your turn starts.\n\n"
               "A route sends a player without the ball to a distant square. At the end of each of your "
               "turns it goes on "
               "with the movement and stamina it has left, round other players, or waits if blocked. Moving "
               "it yourself, "
               "arriving, getting the ball or a goal ends the route."},
    {"ball", "A pass, a shot or the start of a player's dribble costs one of your two ball actions, even if "
             "it fails. "
             "Running onto a loose ball is free, so pass into space and then collect it.\n\n"
             "A pass carries 8 squares and a shot 7; both are less accurate from afar. Opponents on the path "
             "or beside it "
             "may cut them out, and the keeper may save. Each opponent that a dribble comes next to gets one "
             "tackle.\n\n"
             "The dribble bonus: a player who has dribbled this turn shoots in its stride and wrong-foots "
             "the keeper. Its shot gets +30 to be on target, and the save -30.\n\n"
             "At a kickoff the kicker must pass or shoot, and may not touch the ball again until someone "
             "else has. The "
             "team that concedes kicks off."},
    {"defending",
     "Interceptions, blocks and tackles on a dribble are automatic. Stepping into the ball's path costs 1 "
     "stamina, "
     "so a player with none cannot.\n\n"
     "Tackle: walk next to the carrier and pay 1 more stamina. Push: for 1 stamina, move a neighbouring "
     "opponent "
     "without the ball one square back. Each player may try each once a turn.\n\n"
     "Mark: a player keeps its unused movement and stamina, to follow an opponent through the next turn."},
    {"offside", "A player in the other half, nearer the goal than both the ball and the second-to-last "
                "defender, is offside. "
                "You cannot pass to it. If a forward pass gets there anyway the ball stays loose, and that "
                "player may not "
                "collect it until someone else has controlled it.\n\n"
                "Sideways and backward passes are always allowed, and so is a pass into space behind the "
                "line for an onside "
                "player to run onto."},
    {"keeper",
     "The keeper saves only inside its own area, and pays 1 stamina for each square that it dives.\n\n"
     "A keeper who catches, intercepts, tackles or picks up a loose ball in the area is protected from "
     "tackles and "
     "pushes for one turn of the other team. A team-mate's pass gives no protection, and losing the ball or "
     "leaving "
     "the area ends it."},
    {"penalties", "Three each, then sudden death. The taker and the keeper both secretly choose left, centre "
                  "or right, as they "
                  "see the pitch. The penalty is scored 90% of the time if they differ, and 25% if the "
                  "keeper guesses right."},
    {NULL, NULL},
};
