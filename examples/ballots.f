C     Three ballots from Fortran 77, with the usual extensions:
C       gfortran -fno-underscoring ballots.f $(pkg-config --libs kcf)
C     A handle is an INTEGER*8. The reader of texts drops the blanks
C     that pad a label; a name that ends in CHAR(0) would keep them.
      PROGRAM BALLOT
      INTEGER*8 KCF_NEW, CTX, RESULT, LENGTH, NULL
      INTEGER*4 KCF_READ_TEXT, KCF_SOLVE, KCF_FIND_ITEM
      INTEGER*4 KCF_RESULT_RANK, I, ITEM
      DOUBLE PRECISION KCF_RESULT_SCORE
      CHARACTER*40 LINES(3)
      DATA LINES /'oak > elm > ash', 'elm > oak > ash',
     &            'elm > ash > oak'/
      DATA LENGTH /40/, NULL /0/

      CTX = KCF_NEW()
      DO 10 I = 1, 3
        IF (KCF_READ_TEXT(%VAL(CTX), %REF(LINES(I)), %VAL(LENGTH),
     &                    %VAL(NULL)) .NE. 0) STOP 1
   10 CONTINUE
      IF (KCF_SOLVE(%VAL(CTX), RESULT) .NE. 0) STOP 1
      ITEM = KCF_FIND_ITEM(%VAL(CTX), %REF('oak' // CHAR(0)))
      WRITE (*, 20) KCF_RESULT_RANK(%VAL(RESULT), %VAL(ITEM)),
     &              NINT(KCF_RESULT_SCORE(%VAL(RESULT)))
   20 FORMAT ('oak ', I1, ', score ', I1)
      CALL KCF_RESULT_FREE(%VAL(RESULT))
      CALL KCF_FREE(%VAL(CTX))
      END
