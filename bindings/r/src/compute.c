/* Runs a computing call.
 *
 * Ctrl-C, or an error in one of the user's functions, makes R jump. The jump must not cross the
 * library's C++ frames, so it is caught in the callback, the call is cancelled, and R resumes the
 * jump once the call has returned. */
#include "glue.h"

#include <setjmp.h>
#include <string.h>

typedef struct {
    SEXP progress; /* a function, or NULL */
    SEXP trace;    /* the same */
    SEXP jump;
    int jumped;
    double report[3];
    const char *line;
    jmp_buf landing;
} watcher;

static SEXP report_progress(void *data) {
    const watcher *watch = data;
    R_CheckUserInterrupt();
    if (Rf_isNull(watch->progress)) {
        return R_NilValue;
    }
    SEXP call = PROTECT(Rf_lang4(watch->progress, R_NilValue, R_NilValue, R_NilValue));
    SETCADR(call, Rf_ScalarReal(watch->report[0]));
    SETCADDR(call, Rf_ScalarReal(watch->report[1]));
    SETCADDDR(call, Rf_ScalarReal(watch->report[2]));
    SEXP answer = Rf_eval(call, R_BaseEnv);
    UNPROTECT(1);
    return answer;
}

static SEXP report_line(void *data) {
    const watcher *watch = data;
    Rf_eval(PROTECT(Rf_lang2(watch->trace, Rf_ScalarString(r_text(watch->line)))), R_BaseEnv);
    UNPROTECT(1);
    return R_NilValue;
}

static void catch_jump(void *data, Rboolean jumping) {
    watcher *watch = data;
    if (jumping) {
        watch->jumped = 1;
        longjmp(watch->landing, 1);
    }
}

/* Returns whether the call is to stop. */
static int32_t visit_r(SEXP (*visit)(void *), watcher *watch) {
    if (watch->jumped) {
        return 1;
    }
    if (setjmp(watch->landing)) {
        return 1;
    }
    SEXP answer = R_UnwindProtect(visit, watch, catch_jump, watch, watch->jump);
    return Rf_isLogical(answer) && Rf_length(answer) == 1 && LOGICAL(answer)[0] == TRUE;
}

static int32_t on_progress(void *data, double score, double lower_bound, double seconds) {
    watcher *watch = data;
    watch->report[0] = score;
    watch->report[1] = lower_bound;
    watch->report[2] = seconds;
    return visit_r(report_progress, watch);
}

static void on_trace(void *data, const char *line) {
    watcher *watch = data;
    watch->line = line;
    visit_r(report_line, watch);
}

static kcf_status call_library(kcf_ctx *ctx, const char *name, SEXP arguments,
                               kcf_result **result) {
    if (strcmp(name, "score") == 0) {
        SEXP labels = VECTOR_ELT(arguments, 0);
        return kcf_score(ctx, texts_of(labels), INTEGER(VECTOR_ELT(arguments, 1)),
                         Rf_length(labels), result);
    }
    if (strcmp(name, "explain") == 0) {
        return kcf_explain(ctx, text_at(arguments, 0), text_at(arguments, 1), result);
    }
    if (strcmp(name, "compare_schemes") == 0) {
        return kcf_compare_schemes(ctx, context_of(arguments), result);
    }
    if (strcmp(name, "partition") == 0) {
        return kcf_partition(ctx, result);
    }
    if (strcmp(name, "medians") == 0) {
        return kcf_medians(ctx, result);
    }
    if (strcmp(name, "describe_scheme") == 0) {
        return kcf_describe_scheme(ctx, result);
    }
    if (strcmp(name, "stability") == 0) {
        return kcf_stability(ctx, result);
    }
    return kcf_solve(ctx, result);
}

static void free_result(void *result) {
    kcf_result_free(result);
}

/* Returns the fields and the jump. Either may be NULL, but not both. */
SEXP r_compute(SEXP handle, SEXP name, SEXP arguments, SEXP progress, SEXP trace) {
    const char *names[] = {"fields", "jump", ""};
    SEXP outcome = PROTECT(Rf_mkNamed(VECSXP, names));
    watcher watch = {.progress = progress, .trace = trace, .jump = PROTECT(R_MakeUnwindCont())};
    kcf_ctx *ctx = context_of(handle);
    kcf_result *result = NULL;

    /* A context serves one computation, so the callbacks are not removed. */
    checked(ctx, kcf_set_progress(ctx, on_progress, &watch));
    checked(ctx, kcf_set_trace(ctx, Rf_isNull(trace) ? NULL : on_trace, &watch));
    const kcf_status status = call_library(ctx, text_at(name, 0), arguments, &result);
    if (watch.jumped) {
        SET_VECTOR_ELT(outcome, 1, watch.jump);
    } else {
        checked(ctx, status);
    }
    if (result != NULL) {
        SET_VECTOR_ELT(outcome, 0, R_ExecWithCleanup(copy_fields, result, free_result, result));
    }
    UNPROTECT(2);
    return outcome;
}

SEXP r_resume_jump(SEXP jump) {
    R_ContinueUnwind(jump);
    return R_NilValue;
}
