/* libfrostline plays a Frostline project inside another program. docs/runtime.md has the JSON.
 *
 * All text is UTF-8. Every function that can fail returns a status, and sets `*reply` to JSON: its
 * result or, on failure, a problem with a "code" and a "message". Pass each reply to
 * frostline_free. `reply` may be NULL if you want none; no other pointer may, unless it says so.
 *
 * Threads may share a project. A run belongs to one thread at a time. */
#ifndef FROSTLINE_H
#define FROSTLINE_H

#include <stddef.h>

#if defined(FROSTLINE_BUILDING) && defined(_WIN32)
#define FROSTLINE_API __declspec(dllexport)
#elif defined(FROSTLINE_BUILDING)
#define FROSTLINE_API __attribute__((used, visibility("default")))
#else
#define FROSTLINE_API
#endif

#ifdef __cplusplus
extern "C" {
#endif

/* It rises by 1 with each release that adds to this interface. Nothing is ever taken away. */
#define FROSTLINE_API_VERSION 1

typedef struct frostline_project frostline_project;
typedef struct frostline_run frostline_run;

/* Later releases may add failures, so compare with FROSTLINE_OK. */
typedef int frostline_status;
enum {
    FROSTLINE_OK = 0,
    /* A pointer is NULL. */
    FROSTLINE_BAD_ARGUMENT = 1,
    /* Text cannot be read, or names what is not there, or the design has an error. */
    FROSTLINE_BAD_INPUT = 2,
    /* The rules do not allow this now. */
    FROSTLINE_REFUSED = 3,
    /* Out of memory, or a fault in the library. Only this one may leave a run changed: free it. */
    FROSTLINE_FAILED = 4
};

/* The FROSTLINE_API_VERSION of the library that is loaded. */
FROSTLINE_API int frostline_api_version(void);

/* These three accept NULL. A run may outlive its project. */
FROSTLINE_API void frostline_free(char* reply);
FROSTLINE_API void frostline_project_free(frostline_project* project);
FROSTLINE_API void frostline_run_free(frostline_run* run);

/* A function that makes a handle sets it to NULL when it fails. */

/* Reads the bytes of a .frostline.json. Replies with the list of its design problems. */
FROSTLINE_API frostline_status frostline_project_load(const char* bytes, size_t size,
                                                      frostline_project** project, char** reply);

/* `settings` is such as {"seed": "42", "options": {"depth": 3}}. Replies with the first events. */
FROSTLINE_API frostline_status frostline_run_start(const frostline_project* project,
                                                   const char* settings, frostline_run** run,
                                                   char** reply);

/* Goes on from the end of a .frostrun, which holds its project. Replies with a list of warnings. */
FROSTLINE_API frostline_status frostline_run_load(const char* bytes, size_t size,
                                                  frostline_run** run, char** reply);

/* The copy plays on by itself. Replies with null. */
FROSTLINE_API frostline_status frostline_run_copy(const frostline_run* run, frostline_run** copy,
                                                  char** reply);

/* Replies with the legal commands. The list is empty when the run is over, and only then. */
FROSTLINE_API frostline_status frostline_run_commands(const frostline_run* run, char** reply);

/* `command` is such as {"command": "wait"}. Replies with its events. */
FROSTLINE_API frostline_status frostline_run_apply(frostline_run* run, const char* command,
                                                   char** reply);

/* Replies with what the player may see, the forecast included. */
FROSTLINE_API frostline_status frostline_run_view(const frostline_run* run, char** reply);

/* Replies with what a person could foresee of a swap or a page. */
FROSTLINE_API frostline_status frostline_run_preview(const frostline_run* run, const char* command,
                                                     char** reply);

/* `settings` is such as {"bot": "planner"}. Replies with a command, and does not apply it. */
FROSTLINE_API frostline_status frostline_run_ask_bot(frostline_run* run, const char* settings,
                                                     char** reply);

/* Replies with the run's project, with every default filled in: for names, numbers and looks. */
FROSTLINE_API frostline_status frostline_run_project(const frostline_run* run, char** reply);

/* Replies with the whole state, hidden parts included, as the option "state" takes it. */
FROSTLINE_API frostline_status frostline_run_state(const frostline_run* run, char** reply);

/* Replies with the state's hash: a JSON string of 16 hexadecimal digits. */
FROSTLINE_API frostline_status frostline_run_hash(const frostline_run* run, char** reply);

/* Replies with the run so far as the text of a .frostrun, which is both a replay and a save. */
FROSTLINE_API frostline_status frostline_run_save(frostline_run* run, char** reply);

#ifdef __cplusplus
}
#endif

#endif
