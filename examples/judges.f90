! Merges the ranks that three judges gave to four entries, from Fortran 2018:
!     gfortran $(pkg-config --variable=fortran_module kcf) judges.f90 $(pkg-config --libs kcf)
program judges
  use kcf
  implicit none

  character(12), parameter :: entries(4) = [character(12) :: "oak", "elm", "ash", "red maple"]
  ! One column a judge, which is how kcf_add_scores reads a table.
  real(c_double), parameter :: ranks(4, 3) = reshape([2, 1, 3, 4,  3, 1, 2, 4,  1, 2, 4, 3], [4, 3])
  type(kcf_ctx) :: ctx
  type(kcf_result) :: consensus
  integer :: position, item

  ctx = kcf_new()
  call check(kcf_set_option(ctx, "method", "exact"))
  call check(kcf_add_scores(ctx, entries, 4, ranks, 3, lower_is_better=[1, 1, 1]))
  call check(kcf_solve(ctx, consensus))

  do position = 0, 3
    item = kcf_result_item_at(consensus, position)
    print "(i0, 1x, a)", kcf_result_rank(consensus, item), kcf_result_label(consensus, item)
  end do
  print "(a, f0.1)", "score ", kcf_result_score(consensus)
  call kcf_result_free(consensus)
  call kcf_free(ctx)

contains

  subroutine check(status)
    integer, intent(in) :: status
    if (status /= KCF_OK) error stop kcf_error(ctx)
  end subroutine
end program
