// A polynomial: flip-flops in standard cells, and a RAM block on an FPGA.
`default_nettype none

module mk_ntru_memory #(
    parameter BITS = 7
) (
    input  wire            clk_i,
    input  wire            write_i,
    input  wire [     7:0] write_address_i,  // below 167
    input  wire [BITS-1:0] data_i,
    input  wire [     7:0] read_address_i,
    output reg  [BITS-1:0] data_o            // a cycle later; undefined past the end
);
  reg [BITS-1:0] coefficients[0:166];

  always @(posedge clk_i) begin
    if (write_i) coefficients[write_address_i] <= data_i;
    data_o <= coefficients[read_address_i];
  end
endmodule

`default_nettype wire
