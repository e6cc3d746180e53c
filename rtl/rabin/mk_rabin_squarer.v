// result = value^2 mod n, in 2 WIDTH + 1 cycles whatever the value.
//
// Horner's rule from the top bit down (Blakley's method): one cycle doubles the sum, and the next
// adds the value if the bit is set. Both go through one modular adder, so the sum stays below n.
`default_nettype none

module mk_rabin_squarer #(
    parameter WIDTH = 512,  // a multiple of 8
    parameter [WIDTH-1:0] MODULUS = 0  // n as a constant, or 0 to take it from modulus_i
) (
    input  wire             clk_i,
    input  wire             wipe_i,
    input  wire [WIDTH-1:0] modulus_i,
    input  wire             shift_i,    // takes byte_i in at the value's top
    input  wire [      7:0] byte_i,
    input  wire             start_i,
    output wire             busy_o,
    output wire             error_o,    // the value is not below n; the result is then 0
    output wire [WIDTH-1:0] result_o
);
  localparam PLACE_BITS = $clog2(WIDTH);
  localparam TOP = WIDTH - 1;
  localparam [1:0] IDLE = 0, CHECK = 1, DOUBLE = 2, ADD = 3;

  reg [1:0] state_q;
  reg [PLACE_BITS-1:0] place_q;
  reg [WIDTH-1:0] value_q, sum_q;

  // With nothing to add the sum stays as it is, so its register needs no enable.
  wire adds_value = state_q == CHECK || (state_q == ADD && value_q[place_q]);
  wire [WIDTH-1:0] addend = (adds_value ? value_q : 0) | (state_q == DOUBLE ? sum_q : 0);
  wire [WIDTH-1:0] sum_d;
  wire carry, borrow;
  wire wraps = carry || !borrow;

  mk_modular_adder #(
      .WIDTH(WIDTH)
  ) adder (
      .a_i(sum_q),
      .b_i(addend),
      .modulus_i(MODULUS != 0 ? MODULUS : modulus_i),
      .carry_i(1'b0),
      .borrow_i(1'b0),
      .subtracts_i(wraps && busy_o),
      .sum_o(sum_d),
      .carry_o(carry),
      .borrow_o(borrow)
  );

  assign busy_o   = state_q != IDLE;
  assign error_o  = state_q == CHECK && wraps;
  assign result_o = sum_q;

  always @(posedge clk_i) begin
    if (wipe_i) value_q <= 0;
    else if (shift_i) value_q <= {byte_i, value_q[WIDTH-1:8]};

    sum_q <= wipe_i || start_i || state_q == CHECK ? 0 : sum_d;

    case (state_q)
      IDLE: if (start_i) state_q <= CHECK;
      CHECK: state_q <= wraps ? IDLE : DOUBLE;
      DOUBLE: state_q <= ADD;
      ADD: state_q <= place_q == 0 ? IDLE : DOUBLE;
    endcase
    if (wipe_i) state_q <= IDLE;

    if (state_q == IDLE) place_q <= TOP[PLACE_BITS-1:0];
    else if (state_q == ADD) place_q <= place_q - 1'b1;
  end
endmodule

`default_nettype wire
