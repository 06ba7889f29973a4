/* Compiled programs hold these values, and a check of the ABI's symbols cannot see them change. */
#include "helpers.h"

static void statuses_keep_their_values(void **state) {
    const int statuses[] = {KCF_OK,           KCF_ERROR_ARGUMENT, KCF_ERROR_INPUT,
                            KCF_ERROR_OPTION, KCF_ERROR_SCHEME,   KCF_ERROR_LIMIT,
                            KCF_ERROR_MEMORY, KCF_ERROR_STOPPED,  KCF_ERROR_INTERNAL};
    (void)state;
    for (int at = 0; at < COUNT(statuses); ++at) {
        assert_int_equal(statuses[at], at);
    }
    assert_int_equal(sizeof(kcf_status), 4);
}

static void stop_reasons_keep_their_values(void **state) {
    const int reasons[] = {KCF_STOP_PROVEN,     KCF_STOP_FINISHED,  KCF_STOP_WORK_LIMIT,
                           KCF_STOP_TIME_LIMIT, KCF_STOP_CANCELLED, KCF_STOP_MEMORY_LIMIT,
                           KCF_STOP_ROUNDING};
    (void)state;
    for (int at = 0; at < COUNT(reasons); ++at) {
        assert_int_equal(reasons[at], at);
    }
}

static void rank_marks_keep_their_values(void **state) {
    (void)state;
    assert_int_equal(KCF_RANK_MISSING, 0);
    assert_int_equal(KCF_RANK_OUT_OF_SCOPE, -1);
}

static void header_library_and_build_share_a_version(void **state) {
    char version[32];
    (void)state;
    snprintf(version, sizeof version, "%d.%d.%d", KCF_VERSION_MAJOR, KCF_VERSION_MINOR,
             KCF_VERSION_PATCH);
    assert_string_equal(kcf_version(), version);
    assert_string_equal(kcf_version(), PROJECT_VERSION);
}

int test_constants(void) {
    const struct CMUnitTest constants[] = {
        TEST(statuses_keep_their_values),
        TEST(stop_reasons_keep_their_values),
        TEST(rank_marks_keep_their_values),
        TEST(header_library_and_build_share_a_version),
    };
    return cmocka_run_group_tests(constants, NULL, NULL);
}
