// a + b, less the modulus on request. For a sum below twice the modulus, to request it when
// carry_o || !borrow_o gives a + b mod modulus. The carry and the borrow can join two of these.
`default_nettype none

module mk_modular_adder #(
    parameter WIDTH = 512
) (
    input  wire [WIDTH-1:0] a_i,
    input  wire [WIDTH-1:0] b_i,
    input  wire [WIDTH-1:0] modulus_i,
    input  wire             carry_i,
    input  wire             borrow_i,
    input  wire             subtracts_i,
    output wire [WIDTH-1:0] sum_o,
    output wire             carry_o,
    output wire             borrow_o
);
  wire [WIDTH-1:0] plain, reduced;
  wire unused_sum_bit, unused_difference_bit;

  // One more column below brings a carry in, where a third term could cost a second adder.
  assign {carry_o, plain, unused_sum_bit} = {1'b0, a_i, 1'b1} + {1'b0, b_i, carry_i};
  assign {borrow_o, reduced, unused_difference_bit} =
      {1'b0, plain, 1'b0} - {1'b0, modulus_i, borrow_i};
  assign sum_o = subtracts_i ? reduced : plain;
endmodule

`default_nettype wire
