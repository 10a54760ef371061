#include "cli/commands.h"
#include "movegen/position.h"

int main(int argc, char **argv)
{
    movegen_init();
    return (int)program_run(&LUFT_PROGRAM, argc, argv);
}
