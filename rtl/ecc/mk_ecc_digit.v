// One cycle of the ECC core's arithmetic, on signed numbers:
//
//   sum     = total + digit * operand
//   reduced = (sum + q * MODULUS) / 2^DIGIT, for the q that makes it whole (Montgomery's step)
`default_nettype none

module mk_ecc_digit #(
    parameter WIDTH = 105,
    parameter DIGIT = 1,
    parameter [WIDTH-1:0] MODULUS = 1,  // odd
    parameter SUBTRACTS = 1  // is q from 1 - 2^DIGIT to 0, and not from 0 to 2^DIGIT - 1?
) (
    input  wire [WIDTH-1:0] total_i,
    input  wire [WIDTH-1:0] operand_i,
    input  wire [DIGIT-1:0] digit_i,
    input  wire             is_signed_i,  // the digit's top bit counts as negative
    output wire [WIDTH-1:0] sum_o,
    output wire [WIDTH-1:0] reduced_o
);
  localparam WIDE = WIDTH + DIGIT;

  // (low + q * MODULUS) / 2^DIGIT. For the scaled modulus 2^101 + 1 that is 0 or -2^100, so its
  // reduction touches only the top five bits.
  function [WIDTH-1:0] correction(input [DIGIT-1:0] low);
    reg [WIDE-1:0] multiple;
    integer tries;
    begin
      multiple = {{WIDTH{1'b0}}, low};
      for (tries = 1; tries < 2 ** DIGIT; tries = tries + 1) begin
        if (multiple[DIGIT-1:0] != 0) begin
          if (SUBTRACTS) multiple = multiple - {{DIGIT{1'b0}}, MODULUS};
          else multiple = multiple + {{DIGIT{1'b0}}, MODULUS};
        end
      end
      correction = multiple[WIDE-1:DIGIT];
    end
  endfunction

  wire [WIDE-1:0] operand = {{DIGIT{operand_i[WIDTH-1]}}, operand_i};
  reg [WIDE-1:0] lower_rows;
  integer row;
  always @* begin
    lower_rows = {{DIGIT{total_i[WIDTH-1]}}, total_i};
    for (row = 0; row < DIGIT - 1; row = row + 1) begin
      lower_rows = lower_rows + ((digit_i[row] ? operand : 0) << row);
    end
  end

  // The extra lowest column makes the carry that completes a negation.
  wire subtracts = digit_i[DIGIT-1] && is_signed_i;
  wire adds = digit_i[DIGIT-1] && !is_signed_i;
  wire [WIDTH:0] top_row = (adds ? operand[WIDTH:0] : 0) | (subtracts ? ~operand[WIDTH:0] : 0);
  wire [WIDTH+1:0] carried = {lower_rows[WIDE-1:DIGIT-1], subtracts} + {top_row, subtracts};
  wire unused_column = carried[0];
  reg [WIDE-1:0] sum;
  always @* begin
    sum = lower_rows;
    sum[WIDE-1:DIGIT-1] = carried[WIDTH+1:1];
  end

  wire [WIDTH-1:0] corrections[0:2**DIGIT-1];
  genvar low;
  for (low = 0; low < 2 ** DIGIT; low = low + 1) begin : by_low_digit
    localparam [WIDTH-1:0] CORRECTION = correction(low);
    assign corrections[low] = CORRECTION;
  end

  assign sum_o = sum[WIDTH-1:0];
  assign reduced_o = sum[WIDE-1:DIGIT] + corrections[sum[DIGIT-1:0]];
endmodule

`default_nettype wire
