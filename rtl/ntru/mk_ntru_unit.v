// One arithmetic unit: it adds up one coefficient of a product, modulo 128.
`default_nettype none

module mk_ntru_unit (
    input  wire       clk_i,
    input  wire       restart_i,  // hands over the finished total, and begins the next
    input  wire       plus_i,     // at most one of these two
    input  wire       minus_i,
    input  wire [6:0] wide_i,
    input  wire [6:0] negated_i,  // -wide_i, which all units share
    output wire [6:0] total_o     // 0 but in a restart, so that the units' can be ORed
);
  reg  [6:0] total_q;
  wire [6:0] term = ({7{plus_i}} & wide_i) | ({7{minus_i}} & negated_i);
  wire [6:0] kept = {7{!restart_i}} & total_q;

  assign total_o = {7{restart_i}} & total_q;
  always @(posedge clk_i) total_q <= kept + term;
endmodule

`default_nettype wire
