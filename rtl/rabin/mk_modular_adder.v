// sum = a + b mod modulus, for a + b below twice the modulus.
`default_nettype none

module mk_modular_adder #(
    parameter WIDTH = 512
) (
    input  wire [WIDTH-1:0] a_i,
    input  wire [WIDTH-1:0] b_i,
    input  wire [WIDTH-1:0] modulus_i,
    output wire [WIDTH-1:0] sum_o,
    output wire             wraps_o     // a + b is not below the modulus
);
  wire [WIDTH:0] plain = {1'b0, a_i} + {1'b0, b_i};
  wire [WIDTH:0] reduced = {1'b0, plain[WIDTH-1:0]} - {1'b0, modulus_i};

  assign wraps_o = plain[WIDTH] || !reduced[WIDTH];
  assign sum_o   = wraps_o ? reduced[WIDTH-1:0] : plain[WIDTH-1:0];
endmodule

`default_nettype wire
