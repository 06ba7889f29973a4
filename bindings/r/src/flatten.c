/* Turns a list of orderings into records of (ranking, place, label). unlist() would be as quick,
 * but it turns factors into their codes and loses the ties. */
#include "glue.h"

/* The elements of the list that r_flatten() returns. */
enum { RANKING, PLACE, TEXT, NUMBER, FAULTY };

/* A label is in `text` or in `number`, and the other is NA. While `text` is NULL, records are only
 * counted. */
typedef struct {
    R_xlen_t count;
    int *ranking;
    double *place;
    SEXP text;
    double *number;
} records;

static int holds_labels(SEXP vector) {
    /* A bare NA is logical. */
    if (Rf_isNull(vector) || (Rf_isLogical(vector) && Rf_xlength(vector) == 1)) {
        return Rf_isNull(vector) || LOGICAL_ELT(vector, 0) == NA_LOGICAL;
    }
    if (Rf_isArray(vector) && Rf_length(Rf_getAttrib(vector, R_DimSymbol)) > 1) {
        return 0;
    }
    /* Named numbers are more likely ranks or scores than ids. */
    const int numbers = TYPEOF(vector) == INTSXP || TYPEOF(vector) == REALSXP;
    return Rf_isString(vector) || Rf_isFactor(vector) ||
           (numbers && !Rf_isObject(vector) && Rf_isNull(Rf_getAttrib(vector, R_NamesSymbol)));
}

/* Adds a vector's labels from `place` on: step 1 puts them in order, and step 0 ties them. */
static int add_labels(records *out, SEXP vector, int ranking, double place, double step) {
    const R_xlen_t count = Rf_xlength(vector);
    const R_xlen_t first = out->count;
    out->count += count;
    if (out->text == NULL) {
        return holds_labels(vector);
    }
    SEXP levels = Rf_getAttrib(vector, R_LevelsSymbol);
    for (R_xlen_t index = 0; index < count; ++index) {
        SEXP text = NA_STRING;
        double number = NA_REAL;
        if (Rf_isString(vector)) {
            text = STRING_ELT(vector, index);
        } else if (TYPEOF(vector) == REALSXP) {
            number = REAL_ELT(vector, index);
        } else if (TYPEOF(vector) == INTSXP && INTEGER_ELT(vector, index) != NA_INTEGER) {
            const int code = INTEGER_ELT(vector, index);
            if (Rf_isString(levels) && code >= 1 && code <= Rf_length(levels)) {
                text = STRING_ELT(levels, code - 1);
            } else {
                number = code;
            }
        }
        out->ranking[first + index] = ranking;
        out->place[first + index] = place + step * (double)index;
        out->number[first + index] = number;
        SET_STRING_ELT(out->text, first + index, text);
    }
    return 1;
}

static int add_ranking(records *out, SEXP ordering, int ranking) {
    if (TYPEOF(ordering) != VECSXP) {
        return add_labels(out, ordering, ranking, 1, 1);
    }
    int valid = !Rf_isObject(ordering);
    for (R_xlen_t bucket = 0; valid && bucket < Rf_xlength(ordering); ++bucket) {
        valid = add_labels(out, VECTOR_ELT(ordering, bucket), ranking, (double)bucket + 1, 0);
    }
    return valid;
}

/* Returns the number of the first ranking that is no ordering of labels, or 0. */
static int add_rankings(records *out, SEXP rankings) {
    for (int ranking = 0; ranking < Rf_length(rankings); ++ranking) {
        if (!add_ranking(out, VECTOR_ELT(rankings, ranking), ranking)) {
            return ranking + 1;
        }
    }
    return 0;
}

SEXP r_flatten(SEXP rankings) {
    const char *names[] = {"ranking", "place", "text", "number", "faulty", ""};
    SEXP flat = PROTECT(Rf_mkNamed(VECSXP, names));
    records counted = {0, NULL, NULL, NULL, NULL};
    const int faulty = add_rankings(&counted, rankings);
    SET_VECTOR_ELT(flat, FAULTY, Rf_ScalarInteger(faulty));
    if (faulty == 0) {
        records filled = {0, NULL, NULL, NULL, NULL};
        filled.ranking =
            INTEGER(SET_VECTOR_ELT(flat, RANKING, Rf_allocVector(INTSXP, counted.count)));
        filled.place = REAL(SET_VECTOR_ELT(flat, PLACE, Rf_allocVector(REALSXP, counted.count)));
        filled.text = SET_VECTOR_ELT(flat, TEXT, Rf_allocVector(STRSXP, counted.count));
        filled.number = REAL(SET_VECTOR_ELT(flat, NUMBER, Rf_allocVector(REALSXP, counted.count)));
        add_rankings(&filled, rankings);
    }
    UNPROTECT(1);
    return flat;
}
