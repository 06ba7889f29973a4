! Merges the ranks that three judges gave to four entries, from Fortran 2003:
!     gfortran judges.f90 $(pkg-config --libs kcf)
program judges
  use, intrinsic :: iso_c_binding
  implicit none

  interface
    type(c_ptr) function kcf_new() bind(c)
      import
    end function

    subroutine kcf_free(ctx) bind(c)
      import
      type(c_ptr), value :: ctx
    end subroutine

    integer(c_int32_t) function kcf_set_option(ctx, name, text) bind(c)
      import
      type(c_ptr), value :: ctx
      character(kind=c_char), intent(in) :: name(*), text(*)
    end function

    integer(c_int32_t) function kcf_add_scores(ctx, labels, item_count, values, ranking_count, &
                                               lower_is_better, weights) bind(c)
      import
      type(c_ptr), value :: ctx, labels, weights
      integer(c_int32_t), value :: item_count, ranking_count
      real(c_double), intent(in) :: values(*)
      integer(c_int32_t), intent(in) :: lower_is_better(*)
    end function

    integer(c_int32_t) function kcf_solve(ctx, consensus) bind(c)
      import
      type(c_ptr), value :: ctx
      type(c_ptr), intent(out) :: consensus
    end function

    integer(c_int32_t) function kcf_result_rank(consensus, item) bind(c)
      import
      type(c_ptr), value :: consensus
      integer(c_int32_t), value :: item
    end function

    real(c_double) function kcf_result_score(consensus) bind(c)
      import
      type(c_ptr), value :: consensus
    end function

    subroutine kcf_result_free(consensus) bind(c)
      import
      type(c_ptr), value :: consensus
    end subroutine
  end interface

  ! One column a judge, which is how kcf_add_scores reads a table.
  real(c_double), parameter :: ranks(4, 3) = reshape([2, 1, 3, 4,  3, 1, 2, 4,  1, 2, 4, 3], [4, 3])
  integer(c_int32_t), parameter :: lower_is_better(3) = 1
  type(c_ptr) :: ctx, consensus
  integer(c_int32_t) :: item

  ctx = kcf_new()
  if (kcf_set_option(ctx, "method" // c_null_char, "exact" // c_null_char) /= 0) stop 1
  if (kcf_add_scores(ctx, c_null_ptr, 4, ranks, 3, lower_is_better, c_null_ptr) /= 0) stop 1
  if (kcf_solve(ctx, consensus) /= 0) stop 1

  print "(a, 4(1x, i0))", "ranks", (kcf_result_rank(consensus, item), item = 0, 3)
  print "(a, f0.1)", "score ", kcf_result_score(consensus)
  call kcf_result_free(consensus)
  call kcf_free(ctx)
end program
