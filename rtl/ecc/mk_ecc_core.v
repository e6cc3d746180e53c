// Point multiplication: seven registers, an accumulator and a factor, under microcode.
// mk_ecc_top.v explains the parameters.
`default_nettype none
`include "ecc/generated/names.vh"

module mk_ecc_core #(
    parameter BITS = 104,
    parameter [BITS-1:0] P = 0,
    parameter [BITS-1:0] B = 0,
    parameter [BITS-1:0] N = 0,
    parameter SCALE = 1,
    parameter DIGIT = 1,
    parameter INDEX_BITS = 4
) (
    input  wire                  clk_i,
    input  wire                  wipe_i,
    input  wire                  start_i,
    output wire                  busy_o,
    output wire                  error_o,
    // While it is idle: the bytes of the register that was named a cycle ago.
    input  wire [           3:0] register_i,
    input  wire [INDEX_BITS-1:0] index_i,
    input  wire                  store_i,
    input  wire [           7:0] byte_i,
    output wire [           7:0] byte_o
);
  localparam ROOMY = BITS + 32;  // holds each constant

  function integer length(input [ROOMY-1:0] number);
    integer place;
    begin
      length = 0;
      for (place = 0; place < ROOMY; place = place + 1) if (number[place]) length = place + 1;
    end
  endfunction

  localparam [ROOMY-1:0] PRIME = {32'd0, P}, ORDER = {32'd0, N}, TERM = {32'd0, B};
  localparam [ROOMY-1:0] MODULUS = PRIME * SCALE, EXPONENT = PRIME - 2;
  // codegen/coproc/ecc/bounds.py shows that four more bits are enough. The bus must not reach the
  // sign.
  localparam GUARDED = length(MODULUS - 2) + 4;
  localparam DIGITS = ((GUARDED > BITS ? GUARDED : BITS + 1) + DIGIT - 1) / DIGIT;
  localparam WIDTH = DIGITS * DIGIT;
  // Every number from here to n / 2 above it has the same length.
  localparam [ROOMY-1:0] OFFSET = length(ORDER) == length(ORDER + ORDER / 2) ? ORDER : ORDER * 3;
  localparam LADDER_ROUNDS = length(OFFSET) - 1;
  localparam POWER_ROUNDS = length(EXPONENT) - 1;

  (* ram_style = "block" *) reg [WIDTH-1:0] registers[0:`MK_ECC_AT_K];
  reg [WIDTH-1:0] accumulator_q, factor_q;

  wire [3:0] opcode, place;
  wire is_opening, is_digit, is_last_digit, flag;
  wire is_negative = accumulator_q[WIDTH-1];

  mk_ecc_sequencer #(
      .DIGITS(DIGITS),
      .LADDER_ROUNDS(LADDER_ROUNDS),
      .POWER_ROUNDS(POWER_ROUNDS),
      .EXPONENT(EXPONENT[POWER_ROUNDS-1:0])
  ) sequencer (
      .clk_i(clk_i),
      .wipe_i(wipe_i),
      .start_i(start_i),
      .is_negative_i(is_negative),
      .scalar_bit_i(accumulator_q[LADDER_ROUNDS]),
      .idle_operand_i(register_i),
      .opcode_o(opcode),
      .operand_o(place),
      .is_opening_o(is_opening),
      .is_digit_o(is_digit),
      .is_last_digit_o(is_last_digit),
      .flag_o(flag),
      .busy_o(busy_o),
      .error_o(error_o)
  );

  wire [WIDTH-1:0] stored = registers[place[2:0]];
  reg  [WIDTH-1:0] operand;
  always @* begin
    case (place)
      `MK_ECC_AT_P: operand = PRIME[WIDTH-1:0];
      `MK_ECC_AT_N: operand = ORDER[WIDTH-1:0];
      `MK_ECC_AT_B: operand = TERM[WIDTH-1:0];
      `MK_ECC_AT_OFFSET: operand = OFFSET[WIDTH-1:0];
      `MK_ECC_AT_ONE: operand = 1;
      `MK_ECC_AT_THREE: operand = 3;
      `MK_ECC_AT_TWELVE: operand = 12;
      `MK_ECC_AT_HUNDRED_EIGHT: operand = 108;
      default: operand = stored;
    endcase
  end

  // An addition is the digit 1, and a subtraction the digit -1.
  wire adds = opcode == `MK_ECC_OP_ADD || (opcode == `MK_ECC_OP_LIFT && is_negative);
  wire subtracts = opcode == `MK_ECC_OP_SUBTRACT || (opcode == `MK_ECC_OP_SUBTRACT_IF_FLAG && flag);
  wire [DIGIT-1:0] digit = is_digit ? factor_q[DIGIT-1:0] : adds ? 1 : {DIGIT{subtracts}};
  wire [WIDTH-1:0] sum, reduced;

  mk_ecc_digit #(
      .WIDTH(WIDTH),
      .DIGIT(DIGIT),
      .MODULUS(MODULUS[WIDTH-1:0]),
      // The sparser multiples. A scaled result must come out negative, for `lift` to reduce it.
      .SUBTRACTS(SCALE > 1 || !MODULUS[1])
  ) arithmetic (
      .total_i(accumulator_q),
      .operand_i(operand),
      .digit_i(digit),
      .is_signed_i(subtracts || is_last_digit),
      .sum_o(sum),
      .reduced_o(reduced)
  );

  wire clears = wipe_i || is_opening || opcode > `MK_ECC_OP_COPY;
  wire keeps = opcode >= `MK_ECC_OP_COPY && opcode <= `MK_ECC_OP_STORE_SCALAR;
  // The accumulator is 0 while the core is idle, and the bus then has its turn.
  wire [7:0] offered = busy_o ? 8'd0 : byte_i;
  wire [WIDTH-1:0] written = accumulator_q | {{WIDTH - BITS{1'b0}}, {BITS / 8{offered}}};
  integer lane;

  always @(posedge clk_i) begin
    accumulator_q <= clears ? 0 : is_digit ? reduced : sum;
    // It turns a whole circle, and so can serve again.
    if (is_digit) factor_q <= {factor_q[DIGIT-1:0], factor_q[WIDTH-1:DIGIT]};
    else if (is_opening && opcode != `MK_ECC_OP_MULTIPLY_AGAIN) factor_q <= accumulator_q;

    for (lane = 0; lane < BITS / 8; lane = lane + 1) begin
      if (keeps || (store_i && index_i == lane[INDEX_BITS-1:0])) begin
        registers[place[2:0]][8*lane+:8] <= written[8*lane+:8];
      end
    end
    if (keeps) registers[place[2:0]][WIDTH-1:BITS] <= written[WIDTH-1:BITS];
  end

  wire [8*2**INDEX_BITS-1:0] padded = {{8 * 2 ** INDEX_BITS - BITS{1'b0}}, stored[BITS-1:0]};
  // A master that reads with no pause after SELECT still meets the register before.
  assign byte_o = place == `MK_ECC_AT_K ? 8'd0 : padded[{index_i, 3'd0}+:8];
endmodule

`default_nettype wire
