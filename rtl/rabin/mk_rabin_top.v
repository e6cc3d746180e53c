// The encrypting and verifying Rabin core on the byte-wide bus.
`default_nettype none
`include "generated/registers.vh"

module mk_rabin_top #(
    parameter WIDTH = 512,  // a multiple of 8, from 16
    parameter [WIDTH-1:0] MODULUS = 0  // n as a constant, or 0 to make it an operand
) (
    input  wire       clk_i,
    input  wire       rst_i,
    input  wire [2:0] address_i,
    input  wire       write_i,
    input  wire       read_i,
    input  wire [7:0] data_i,
    output wire [7:0] data_o,
    output wire       irq_o,
    output wire       busy_o
);
  localparam BYTES = WIDTH / 8;
  localparam INDEX_BITS = $clog2(BYTES);
  localparam [15:0] CONSTANTS = MODULUS != 0 ? 16'd1 << `MK_RABIN_MODULUS : 16'd0;

  wire start, wipe, store, busy, error, unused_fetch;
  wire [3:0] operand;
  wire [INDEX_BITS-1:0] index;
  wire [WIDTH-1:0] result;
  reg [WIDTH-1:0] modulus_q;

  mk_registers #(
      .ID(`MK_RABIN_ID),
      .SIZE(WIDTH),
      .READABLE(`MK_RABIN_READABLE),
      .WRITABLE(`MK_RABIN_WRITABLE & ~CONSTANTS),
      .COMMANDS(`MK_RABIN_COMMANDS),
      .INDEX_BITS(INDEX_BITS)
  ) registers (
      .clk_i(clk_i),
      .rst_i(rst_i),
      .address_i(address_i),
      .write_i(write_i),
      .read_i(read_i),
      .data_i(data_i),
      .data_o(data_o),
      .irq_o(irq_o),
      .busy_o(busy_o),
      .start_o(start),
      .wipe_o(wipe),
      .operand_o(operand),
      .index_o(index),
      .store_o(store),
      .fetch_o(unused_fetch),
      .byte_i({1'b0, index} < BYTES[INDEX_BITS:0] ? result[{index, 3'd0}+:8] : 8'd0),
      .busy_i(busy),
      .error_i(error)
  );

  always @(posedge clk_i) begin
    if (wipe) modulus_q <= 0;
    else if (store && operand == `MK_RABIN_MODULUS) modulus_q <= {data_i, modulus_q[WIDTH-1:8]};
  end

  mk_rabin_squarer #(
      .WIDTH  (WIDTH),
      .MODULUS(MODULUS)
  ) core (
      .clk_i(clk_i),
      .wipe_i(wipe),
      .modulus_i(modulus_q),
      .shift_i(store && operand == `MK_RABIN_VALUE),
      .byte_i(data_i),
      .start_i(start),
      .busy_o(busy),
      .error_o(error),
      .result_o(result)
  );
endmodule

`default_nettype wire
