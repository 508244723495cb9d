/* terminal_game PROJECT SEED RECORDING
 *
 * Frostline in a terminal. Type a command's number, "b" to let a bot move, or "q" to stop. The run
 * is then saved as RECORDING, which opens in the editor. */

#include <frostline.h>
#include <jansson.h>
#include <stdio.h>
#include <stdlib.h>

static void fail(const char* what) {
    fprintf(stderr, "%s\n", what);
    exit(EXIT_FAILURE);
}

/* Takes the reply of a call that must succeed. */
static json_t* parsed(frostline_status status, char** reply) {
    if (status != FROSTLINE_OK) {
        fail(*reply);
    }
    json_t* value = json_loads(*reply, JSON_DECODE_ANY, NULL);
    frostline_free(*reply);
    return value;
}

/* Prints the members that have these keys on one line. */
static void print_members(const json_t* object, const char* const* keys) {
    for (; *keys != NULL; ++keys) {
        printf("%s ", *keys);
        json_dumpf(json_object_get(object, *keys), stdout, JSON_ENCODE_ANY);
        printf(keys[1] != NULL ? "  " : "\n");
    }
}

static void print_floor(const json_t* floor) {
    size_t y, index;
    json_t *row, *monster;
    int player_x, player_y, x, monster_y;
    json_unpack(json_object_get(floor, "player"), "[ii]", &player_x, &player_y);
    json_array_foreach(json_object_get(floor, "rows"), y, row) {
        char line[1024];
        snprintf(line, sizeof line, "%s", json_string_value(row));
        json_array_foreach(json_object_get(floor, "monsters"), index, monster) {
            json_unpack(monster, "{s:[ii]}", "cell", &x, &monster_y);
            line[x] = monster_y == (int)y ? 'M' : line[x];
        }
        line[player_x] = player_y == (int)y ? '@' : line[player_x];
        puts(line);
    }
}

static void print_battle(const json_t* battle, const json_t* board) {
    size_t index, x;
    json_t *each, *gem;
    json_array_foreach(json_object_get(board, "rows"), index, each) {
        json_array_foreach(each, x, gem) {
            printf("%-8.7s", json_string_value(gem));
        }
        puts("");
    }
    print_members(board, (const char*[]){"ice", "hazards", NULL});
    json_array_foreach(json_object_get(battle, "foes"), index, each) {
        print_members(each, (const char*[]){"enemy", "seat", "row", NULL});
        print_members(json_object_get(each, "actor"), (const char*[]){"hp", "block", NULL});
    }
    print_members(battle, (const char*[]){"round", "marker", "ink", "forecast", NULL});
}

static void print_view(const frostline_run* run) {
    char* reply;
    json_t* view = parsed(frostline_run_view(run, &reply), &reply);
    if (json_is_object(json_object_get(view, "battle"))) {
        print_battle(json_object_get(view, "battle"), json_object_get(view, "board"));
    } else if (json_is_object(json_object_get(view, "floor"))) {
        print_floor(json_object_get(view, "floor"));
    }
    print_members(json_object_get(view, "player"), (const char*[]){"hp", "block", NULL});
    print_members(view, (const char*[]){"depth", "counters", "outcome", NULL});
    json_decref(view);
}

static void apply(frostline_run* run, const json_t* command) {
    char* reply;
    char* text = json_dumps(command, 0);
    json_decref(parsed(frostline_run_apply(run, text, &reply), &reply));
    free(text);
}

/* Gives 0 when the run is over, or the player stops. */
static int take_turn(frostline_run* run) {
    char *reply, typed[32];
    size_t index;
    json_t* command;
    print_view(run);
    json_t* commands = parsed(frostline_run_commands(run, &reply), &reply);
    json_array_foreach(commands, index, command) {
        printf("%2zu ", index + 1);
        json_dumpf(command, stdout, 0);
        puts("");
    }
    const int goes_on = index > 0 && fgets(typed, sizeof typed, stdin) != NULL && typed[0] != 'q';
    if (goes_on && typed[0] == 'b') {
        command = parsed(frostline_run_ask_bot(run, "{\"bot\": \"planner\"}", &reply), &reply);
        apply(run, command);
        json_decref(command);
    } else if (goes_on && (command = json_array_get(commands, strtoul(typed, NULL, 10) - 1))) {
        apply(run, command);
    }
    json_decref(commands);
    return goes_on;
}

static frostline_run* start(const char* path, const char* seed) {
    enum { most_bytes = 64 << 20 };
    char *reply, *bytes = malloc(most_bytes);
    FILE* file = fopen(path, "rb");
    if (bytes == NULL || file == NULL) {
        fail("The project cannot be read.");
    }
    const size_t size = fread(bytes, 1, most_bytes, file);
    fclose(file);
    frostline_project* project;
    json_decref(parsed(frostline_project_load(bytes, size, &project, &reply), &reply));
    free(bytes);

    json_t* settings = json_pack("{ss}", "seed", seed);
    char* text = json_dumps(settings, 0);
    frostline_run* run;
    json_decref(parsed(frostline_run_start(project, text, &run, &reply), &reply));
    free(text);
    json_decref(settings);
    frostline_project_free(project);
    return run;
}

int main(int argc, char** argv) {
    if (argc != 4) {
        fail("Usage: terminal_game PROJECT SEED RECORDING");
    }
    frostline_run* run = start(argv[1], argv[2]);
    FILE* file = fopen(argv[3], "wbx");
    if (file == NULL) {
        fail("RECORDING must be a new file, in a folder that can be written to.");
    }
    while (take_turn(run)) {
    }
    char* reply;
    if (frostline_run_save(run, &reply) != FROSTLINE_OK || fputs(reply, file) < 0 || fclose(file)) {
        fail("The run could not be saved.");
    }
    frostline_free(reply);
    frostline_run_free(run);
    return EXIT_SUCCESS;
}
