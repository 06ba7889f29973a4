{ Three ballots from Free Pascal:
    fpc -Fl$(pkg-config --variable=libdir kcf) ballots.pas }
program Ballots;

{$linklib kcf}
{$linklib c}
{$calling cdecl}

uses Math;

function kcf_new: Pointer; external;
procedure kcf_free(Ctx: Pointer); external;
function kcf_error(Ctx: Pointer): PChar; external;
function kcf_read_text(Ctx: Pointer; Text: PChar; Length: Int64; Source: PChar): LongInt; external;
function kcf_find_item(Ctx: Pointer; Name: PChar): LongInt; external;
function kcf_solve(Ctx: Pointer; var Consensus: Pointer): LongInt; external;
function kcf_result_rank(Consensus: Pointer; Item: LongInt): LongInt; external;
function kcf_result_score(Consensus: Pointer): Double; external;
procedure kcf_result_free(Consensus: Pointer); external;

const
  Text = 'oak > elm > ash'#10'elm > oak > ash'#10'elm > ash > oak';
var
  Ctx, Consensus: Pointer;
begin
  { Free Pascal traps arithmetic on NaN and infinity, which C code takes for granted. }
  SetExceptionMask([Low(TFPUException)..High(TFPUException)]);
  Ctx := kcf_new;
  if (kcf_read_text(Ctx, Text, Length(Text), nil) <> 0) or (kcf_solve(Ctx, Consensus) <> 0) then
  begin
    WriteLn(StdErr, kcf_error(Ctx));
    Halt(1);
  end;
  WriteLn('oak ', kcf_result_rank(Consensus, kcf_find_item(Ctx, 'oak')), ', score ',
          kcf_result_score(Consensus):0:0);
  kcf_result_free(Consensus);
  kcf_free(Ctx);
end.
