// A ternary polynomial times one of 7-bit numbers, in Z[x]/(x^167 - 1) modulo 128.
//
// A pass of 167 cycles makes UNITS coefficients. All units see wide[step], while the trits of
// `small` go down a chain, so each unit does what the one before it did, a cycle later. Unit u of
// pass p therefore meets small[p UNITS + u - j] with wide[j], and the totals come out one a cycle
// while the next pass begins. A product takes 167 ceil(167 / UNITS) + UNITS + 1 cycles.
//
// The operands are in memories outside, which answer a cycle after the address.
`default_nettype none

module mk_ntru_convolver #(
    parameter UNITS = 1,  // from 1 to 84
    parameter [1175:0] KEY = 0  // a constant factor, in the 147 bytes of a packed public key
) (
    input  wire clk_i,
    input  wire wipe_i,      // also the reset
    input  wire start_i,     // with the next three; not while busy
    input  wire uses_key_i,  // KEY takes the place of `wide`
    input  wire adds_i,      // the product is added to `sum`, or
    input  wire doubles_i,   // to twice `sum`; or else it replaces `sum`
    output wire busy_o,
    output wire wiping_o,    // wide_address_o is passing over every address

    output wire [7:0] small_address_o,
    input  wire [1:0] small_i,           // {is -1, is 1}
    output wire [7:0] wide_address_o,
    input  wire [6:0] wide_i,
    output wire [7:0] sum_address_o,
    input  wire [6:0] sum_i,
    output wire       result_write_o,    // to `sum`
    output wire [7:0] result_address_o,
    output wire [6:0] result_o
);
  localparam integer N = 167;
  localparam integer LAST_PASS_BEGINS = (N - 1) / UNITS * UNITS;
  localparam [7:0] LAST = N[7:0] - 8'd1;
  localparam [7:0] STRIDE = UNITS[7:0];

  reg [7:0] step_q, place_q, result_q;
  reg busy_q, wiping_q, feeding_q, fed_q, has_totals_q, writing_q;
  reg uses_key_q, adds_q, doubles_q;

  wire begins_pass = busy_q && step_q == 0;
  wire ends_pass = step_q == LAST;
  wire ends_totals = step_q == STRIDE;
  wire ends = wiping_q ? ends_pass : !feeding_q && ends_totals;
  // The last pass may have more units than coefficients.
  wire writes = writing_q && (UNITS == 1 || result_q != N[7:0]);
  wire [7:0] result_d = result_q + {7'd0, writes};

  always @(posedge clk_i) begin
    if (wipe_i || !busy_q || ends_pass) step_q <= 0;
    else step_q <= step_q + 1'b1;

    if (!feeding_q) place_q <= 0;
    else if (ends_pass) place_q <= place_q + (STRIDE - 8'd1);
    else place_q <= place_q == 0 ? LAST : place_q - 1'b1;

    result_q <= busy_q ? result_d : 8'd0;
    fed_q <= feeding_q;
    has_totals_q <= ends_pass && feeding_q;
    if (ends_pass && result_q == LAST_PASS_BEGINS[7:0]) feeding_q <= 0;
    if (has_totals_q) writing_q <= 1;
    if (ends_totals) writing_q <= 0;
    if (ends) {busy_q, wiping_q} <= 0;

    if (start_i) begin
      {busy_q, feeding_q} <= 2'b11;
      {uses_key_q, adds_q, doubles_q} <= {uses_key_i, adds_i, doubles_i};
    end
    if (wipe_i) {busy_q, wiping_q, feeding_q, has_totals_q, writing_q} <= 5'b11000;
  end

  // The key answers at once, so it is stored a place later to be as slow as the memory.
  wire [6:0] key;
  genvar b, j, u;
  generate
    for (b = 0; b < 7; b = b + 1) begin : key_bits
      wire [N-1:0] column;
      for (j = 0; j < N; j = j + 1) begin : places
        assign column[(j+1)%N] = KEY[7*j+b];
      end
      assign key[b] = column[step_q];
    end
  endgenerate

  wire [6:0] wide = KEY != 0 && uses_key_q ? key : wide_i;
  wire [6:0] negated = ~wide + 7'd1;

  // No unit has a reset. A product and a wipe both end by sending a restart down the chain with
  // only zeros behind it, which leaves nothing in them.
  generate
    for (u = 0; u < UNITS; u = u + 1) begin : chain
      reg restart_q;
      wire [1:0] trit;
      wire [6:0] total, totals;
      if (u == 0) begin : first
        always @(posedge clk_i) restart_q <= begins_pass;
        assign trit   = {2{fed_q}} & small_i;
        assign totals = total;
      end else begin : later
        reg [1:0] trit_q;
        always @(posedge clk_i) {restart_q, trit_q} <= {chain[u-1].restart_q, chain[u-1].trit};
        assign trit   = trit_q;
        assign totals = chain[u-1].totals | total;
      end
      mk_ntru_unit unit (
          .clk_i(clk_i),
          .restart_i(restart_q),
          .plus_i(trit[0]),
          .minus_i(trit[1]),
          .wide_i(wide),
          .negated_i(negated),
          .total_o(total)
      );
    end
  endgenerate

  wire [6:0] addend = ({7{adds_q}} & sum_i) | ({7{doubles_q}} & {sum_i[5:0], 1'b0});

  assign busy_o = busy_q;
  assign wiping_o = wiping_q;
  assign small_address_o = place_q;
  assign wide_address_o = step_q;
  assign sum_address_o = result_d;
  assign result_write_o = writes;
  assign result_address_o = result_q;
  assign result_o = chain[UNITS-1].totals + addend;
endmodule

`default_nettype wire
