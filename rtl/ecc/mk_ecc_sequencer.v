// Steps through the ECC core's microcode. Its course depends on no number, unless one is refused.
`default_nettype none
`include "ecc/generated/names.vh"

module mk_ecc_sequencer #(
    parameter DIGITS = 105,  // of a register
    parameter LADDER_ROUNDS = 99,
    parameter POWER_ROUNDS = 99,  // not more than the ladder's
    parameter [POWER_ROUNDS-1:0] EXPONENT = 0  // p - 2, without its leading one
) (
    input  wire       clk_i,
    input  wire       wipe_i,
    input  wire       start_i,
    input  wire       is_negative_i,    // the accumulator
    input  wire       scalar_bit_i,
    input  wire [3:0] idle_operand_i,
    output wire [3:0] opcode_o,
    output wire [3:0] operand_o,        // straight from flip-flops, as a block RAM needs it
    output wire       is_opening_o,     // the cycle before a product's digits
    output wire       is_digit_o,
    output wire       is_last_digit_o,
    output wire       flag_o,
    output wire       busy_o,
    output wire       error_o
);
  `include "ecc/generated/microcode.vh"

  localparam STEP_BITS = $clog2(DIGITS + 1);
  localparam ROUND_BITS = $clog2(LADDER_ROUNDS + 1);
  localparam [31:0] LAST_STEP = DIGITS;
  localparam [31:0] LADDER_TOP = LADDER_ROUNDS - 1, POWER_TOP = POWER_ROUNDS - 1;
  localparam [2**ROUND_BITS-1:0] BY_ROUND = {{2 ** ROUND_BITS - POWER_ROUNDS{1'b0}}, EXPONENT};

  reg [7:0] address_q, address_d;
  reg [3:0] opcode_q, operand_q;
  reg [STEP_BITS-1:0] step_q;
  reg [ROUND_BITS-1:0] round_q;  // counts down
  reg flag_q, flag_d;

  wire is_skipped = opcode_q == `MK_ECC_OP_MULTIPLY_IF_BIT && !BY_ROUND[round_q];
  wire is_long = opcode_q <= `MK_ECC_OP_LIFT && !is_skipped;
  wire is_product = is_long && opcode_q != `MK_ECC_OP_LIFT;
  wire stays = is_long && step_q != LAST_STEP[STEP_BITS-1:0];
  wire ends_round = opcode_q == `MK_ECC_OP_REPEAT_LADDER || opcode_q == `MK_ECC_OP_REPEAT_POWER;

  assign opcode_o = opcode_q;
  assign operand_o = operand_q;
  assign is_opening_o = is_product && step_q == 0;
  assign is_digit_o = is_product && step_q != 0;
  assign is_last_digit_o = is_product && !stays;
  assign flag_o = flag_q;
  assign busy_o = opcode_q != `MK_ECC_OP_STOP;
  assign error_o = opcode_q == `MK_ECC_OP_REQUIRE_NEGATIVE && !is_negative_i && !wipe_i;

  always @* begin
    address_d = stays || !busy_o ? address_q : address_q + 1'b1;
    flag_d = flag_q;
    case (opcode_q)
      `MK_ECC_OP_STORE_SCALAR: flag_d = !scalar_bit_i;
      `MK_ECC_OP_FLAG_IF_NEGATIVE: flag_d = is_negative_i;
      `MK_ECC_OP_REPEAT_LADDER: begin
        flag_d = 0;
        if (round_q != 0) address_d = `MK_ECC_LABEL_LADDER;
      end
      `MK_ECC_OP_REPEAT_POWER: if (round_q != 0) address_d = `MK_ECC_LABEL_POWER;
      default: ;
    endcase
    if (start_i) address_d = `MK_ECC_LABEL_CHECK;
    if (wipe_i || error_o) {address_d, flag_d} = {`MK_ECC_LABEL_WIPE, 1'b0};
  end

  wire [3:0] opcode_d, named;
  assign {opcode_d, named} = microcode(address_d);
  wire is_renamed = flag_d && (named == `MK_ECC_AT_XQ || named == `MK_ECC_AT_XR);
  // STOP's own operand is 0. Yosys would turn a multiplexer into resets, which no block RAM takes.
  wire [3:0] lent = {4{opcode_d == `MK_ECC_OP_STOP}} & idle_operand_i;

  always @(posedge clk_i) begin
    address_q <= address_d;
    flag_q <= flag_d;
    opcode_q <= opcode_d;
    operand_q <= (named ^ {3'd0, is_renamed}) | lent;
    step_q <= stays && !wipe_i ? step_q + 1'b1 : 0;
    if (!busy_o) round_q <= LADDER_TOP[ROUND_BITS-1:0];
    else if (ends_round) round_q <= round_q != 0 ? round_q - 1'b1 : POWER_TOP[ROUND_BITS-1:0];
  end
endmodule

`default_nettype wire
