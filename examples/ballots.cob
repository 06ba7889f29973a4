      * Three ballots from GnuCOBOL:
      *   cobc -x -fstatic-call ballots.cob $(pkg-config --libs kcf)
      * It misreads a returned double, so the score comes through
      * kcf_result_numbers.
       IDENTIFICATION DIVISION.
       PROGRAM-ID. ballots.
       DATA DIVISION.
       WORKING-STORAGE SECTION.
       01 ctx           USAGE POINTER.
       01 consensus     USAGE POINTER.
       01 found         USAGE POINTER.
       01 kcf-status    USAGE BINARY-LONG.
       01 item          USAGE BINARY-LONG.
       01 item-rank     USAGE BINARY-LONG.
       01 ballot-text   PIC X(80) VALUE
           "oak > elm > ash" & X"0A" & "elm > oak > ash" & X"0A" &
           "elm > ash > oak".
       01 shown-rank    PIC 9.
       01 shown-score   PIC 9.
       LINKAGE SECTION.
       01 score         USAGE COMP-2.
       PROCEDURE DIVISION.
           CALL "kcf_new" RETURNING ctx
           CALL "kcf_read_text" USING BY VALUE ctx
               BY REFERENCE ballot-text BY VALUE SIZE 8 80
               BY REFERENCE OMITTED RETURNING kcf-status
           IF kcf-status = 0
               CALL "kcf_solve" USING BY VALUE ctx
                   BY REFERENCE consensus RETURNING kcf-status
           END-IF
           IF kcf-status NOT = 0
               STOP RUN RETURNING 1
           END-IF
           CALL "kcf_find_item" USING BY VALUE ctx
               BY CONTENT Z"oak" RETURNING item
           CALL "kcf_result_rank" USING BY VALUE consensus item
               RETURNING item-rank
           CALL "kcf_result_numbers" USING BY VALUE consensus
               BY CONTENT Z"score" RETURNING found
           SET ADDRESS OF score TO found
           MOVE item-rank TO shown-rank
           MOVE score TO shown-score
           DISPLAY "oak " shown-rank ", score " shown-score
           CALL "kcf_result_free" USING BY VALUE consensus
               RETURNING OMITTED
           CALL "kcf_free" USING BY VALUE ctx RETURNING OMITTED
           STOP RUN RETURNING 0.
