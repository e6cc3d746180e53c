/* The engine of resumable operations. An operation is a plan: stages in flash, ended by NULL. */
#ifndef MK_TASK_TASK_H
#define MK_TASK_TASK_H

#include "../arch/core.h"
#include "../arch/flash.h"
#include "../arch/stack.h"
#include "../motekey/steps.h"

typedef struct mk_task mk_task;

/* One step's work. MK_PENDING asks for another call, MK_OK moves on to the next stage. */
typedef mk_status (*mk_stage)(mk_task *task);

/* For a stage that goes back. */
#define MK_STAGE_COUNT(...) (sizeof (mk_stage[]){__VA_ARGS__} / sizeof(mk_stage))

/* What a finish call may be given. */
typedef enum {
    MK_TASK_INTERNAL,
    MK_TASK_KEYGEN,
    MK_TASK_PUBLIC_KEY,
    MK_TASK_ECDH,
    MK_TASK_SIGN,
    MK_TASK_VERIFY,
    MK_TASK_X25519_KEYGEN,
    MK_TASK_X25519_PUBLIC_KEY,
    MK_TASK_X25519_SECRET,
    MK_TASK_ED25519_KEY,
    MK_TASK_ED25519_SIGN,
    MK_TASK_ED25519_VERIFY,
    MK_TASK_NTRU_KEYGEN,
    MK_TASK_NTRU_ENCRYPT,
    MK_TASK_NTRU_DECRYPT,
    MK_TASK_NTRUSIGN_SIGN,
    MK_TASK_NTRUSIGN_VERIFY,
    MK_TASK_ECIES,
    MK_TASK_ECMV,
    MK_TASK_DH1024_KEYGEN,
    MK_TASK_DH1024_PUBLIC_KEY,
    MK_TASK_DH1024_AGREE,
    MK_TASK_RABIN_KEYGEN,
    MK_TASK_RABIN_ENCRYPT,
    MK_TASK_RABIN_DECRYPT,
    MK_TASK_RABIN_SIGN,
    MK_TASK_RABIN_VERIFY,
    MK_TASK_EDHOC
} mk_task_kind;

/* The start of every workspace. */
struct mk_task {
    const mk_stage *stage; /* NULL in a wiped workspace */
    uint16_t size;         /* of the part of the workspace that is in use */
    uint16_t depth;        /* of the stack that a call may leave secrets in: see arch/stack.h */
    uint8_t *output;       /* for an output that is written over many steps: zeroed on failure */
    size_t output_size;
    uint16_t progress; /* the stage's own; 0 at its first call */
    uint8_t status;
    uint8_t kind;
};

/* Claims and zeroes `needed` bytes of a workspace. */
mk_status mk_task_open(mk_workspace *work, size_t work_size, size_t needed, const mk_stage *plan,
                       mk_task_kind kind);

static inline void mk_task_deepen(mk_task *task, uint16_t depth) {
    if (task->depth < depth) {
        task->depth = depth;
    }
}

/* 0 unless the workspace is open. */
size_t mk_task_depth(const mk_workspace *work);

/* Keeps a failure for later calls to repeat. Returns the status. */
mk_status mk_task_note(mk_workspace *work, mk_status status);

/* One step of a task that is pending. */
mk_status mk_task_advance(mk_task *task);

/* MK_OK if the workspace holds a completed operation of this kind. */
mk_status mk_task_result(const mk_workspace *work, mk_task_kind kind);

/* Wipes the workspace, and on failure the output. Returns the status. */
mk_status mk_task_end(mk_workspace *work, mk_status status, uint8_t *output, size_t output_size);

/* The rest wipe the stack, which they must do from their caller's frame. */

/* Ends a start call that opened the workspace. */
MK_IN_CALLERS_FRAME mk_status mk_task_started(mk_workspace *work, mk_status status) {
    mk_task_note(work, status);
    mk_wipe_stack(mk_task_depth(work));
    return status;
}

/* The blocking calls' loop. It takes the start call's status, and returns the operation's. */
MK_IN_CALLERS_FRAME mk_status mk_task_run(mk_workspace *work, mk_status started) {
    mk_status status = started;
    if (status == MK_OK) {
        while ((status = mk_task_advance((mk_task *)work)) == MK_PENDING) {
        }
        mk_wipe_stack(mk_task_depth(work));
    }
    return status;
}

/* Ends a finish call. */
MK_IN_CALLERS_FRAME mk_status mk_task_close(mk_workspace *work, mk_status status, uint8_t *output,
                                            size_t output_size) {
    size_t depth = mk_task_depth(work);
    mk_task_end(work, status, output, output_size);
    mk_wipe_stack(depth);
    return status;
}

#endif
