// The Rabin core that also decrypts and signs, on the byte-wide bus.
`default_nettype none
`include "generated/registers.vh"

module mk_rabin_private_top #(
    parameter WIDTH = 512  // a multiple of 16, from 32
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

  wire start, wipe, store, busy, error, unused_fetch;
  wire [3:0] operand;
  wire [INDEX_BITS-1:0] index;
  wire [WIDTH-1:0] result;

  mk_registers #(
      .ID(`MK_RABIN_PRIVATE_ID),
      .SIZE(WIDTH),
      .READABLE(`MK_RABIN_PRIVATE_READABLE),
      .WRITABLE(`MK_RABIN_PRIVATE_WRITABLE),
      .COMMANDS(`MK_RABIN_PRIVATE_COMMANDS),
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

  mk_rabin_rooter #(
      .WIDTH(WIDTH)
  ) core (
      .clk_i(clk_i),
      .wipe_i(wipe),
      .shift_i(store),
      .operand_i(operand),
      .byte_i(data_i),
      .start_i(start),
      .busy_o(busy),
      .error_o(error),
      .result_o(result)
  );
endmodule

`default_nettype wire
