/* Runs a computing call, and copies its result's fields into a list.
 *
 * Ctrl-C, or an error in the user's progress function, makes R jump. The jump must not cross the
 * library's C++ frames, so it is caught in the callback, the call is cancelled, and R resumes the
 * jump once the call has returned. */
#include "glue.h"

#include <setjmp.h>
#include <string.h>

typedef struct {
    SEXP progress; /* a function, or NULL */
    SEXP jump;
    int jumped;
    double report[3];
    jmp_buf landing;
} watcher;

static SEXP visit_r(void *data) {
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

static void catch_jump(void *data, Rboolean jumping) {
    watcher *watch = data;
    if (jumping) {
        watch->jumped = 1;
        longjmp(watch->landing, 1);
    }
}

static int32_t on_progress(void *data, double score, double lower_bound, double seconds) {
    watcher *watch = data;
    if (watch->jumped) {
        return 1;
    }
    watch->report[0] = score;
    watch->report[1] = lower_bound;
    watch->report[2] = seconds;
    if (setjmp(watch->landing)) {
        return 1;
    }
    SEXP answer = R_UnwindProtect(visit_r, watch, catch_jump, watch, watch->jump);
    return Rf_isLogical(answer) && Rf_length(answer) == 1 && LOGICAL(answer)[0] == TRUE;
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

static SEXP copy_field(const kcf_result *result, const char *name) {
    const R_xlen_t length = (R_xlen_t)kcf_result_length(result, name);
    const double *numbers = kcf_result_numbers(result, name);
    SEXP field = PROTECT(Rf_allocVector(numbers == NULL ? STRSXP : REALSXP, length));
    for (R_xlen_t index = 0; index < length; ++index) {
        if (numbers == NULL) {
            SET_STRING_ELT(field, index, r_text(kcf_result_text(result, name, index)));
        } else {
            REAL(field)[index] = ISNAN(numbers[index]) ? NA_REAL : numbers[index];
        }
    }
    UNPROTECT(1);
    return field;
}

static SEXP copy_fields(void *result) {
    int32_t count = 0;
    while (kcf_result_field(result, count) != NULL) {
        ++count;
    }
    SEXP fields = PROTECT(Rf_allocVector(VECSXP, count));
    SEXP names = PROTECT(Rf_allocVector(STRSXP, count));
    for (int32_t index = 0; index < count; ++index) {
        const char *name = kcf_result_field(result, index);
        SET_STRING_ELT(names, index, r_text(name));
        SET_VECTOR_ELT(fields, index, copy_field(result, name));
    }
    Rf_setAttrib(fields, R_NamesSymbol, names);
    UNPROTECT(2);
    return fields;
}

static void free_result(void *result) {
    kcf_result_free(result);
}

/* Returns the fields (none after a failure), the status, and the jump or NULL. */
SEXP r_compute(SEXP handle, SEXP name, SEXP arguments, SEXP progress) {
    const char *names[] = {"fields", "status", "jump", ""};
    SEXP outcome = PROTECT(Rf_mkNamed(VECSXP, names));
    watcher watch = {.progress = progress, .jump = PROTECT(R_MakeUnwindCont())};
    kcf_ctx *ctx = context_of(handle);
    kcf_result *result = NULL;

    /* A context serves one computation, so the callback is not removed. */
    kcf_status status = kcf_set_progress(ctx, on_progress, &watch);
    if (status == KCF_OK) {
        status = call_library(ctx, text_at(name, 0), arguments, &result);
    }
    SET_VECTOR_ELT(outcome, 0, R_ExecWithCleanup(copy_fields, result, free_result, result));
    SET_VECTOR_ELT(outcome, 1, Rf_ScalarInteger(status));
    SET_VECTOR_ELT(outcome, 2, watch.jumped ? watch.jump : R_NilValue);
    UNPROTECT(2);
    return outcome;
}

SEXP r_resume_jump(SEXP jump) {
    R_ContinueUnwind(jump);
    return R_NilValue;
}
