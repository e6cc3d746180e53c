// The ECC core on the byte-wide bus, for the curve y^2 = x^3 - 3x + B modulo P, whose order N is a
// prime. The defaults are the 101-bit curve's.
`default_nettype none
`include "generated/registers.vh"
`include "ecc/generated/names.vh"

module mk_ecc_top #(
    parameter CURVE = 192,  // what the SIZE registers give
    parameter BITS = 104,  // of an operand: whole bytes that hold P and N
    parameter [BITS-1:0] P = 104'haaaaaaaaaaaaaaaaaaaaaaaab,  // from 2^9
    parameter [BITS-1:0] B = 104'd883,
    parameter [BITS-1:0] N = 104'haaaaaaaaaaaaa234c0625789f,
    parameter SCALE = 3,  // 1 or 3. The arithmetic is modulo SCALE * P
    parameter DIGIT = 1  // the bits of a factor that a cycle takes: 1, 2 or 4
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
  localparam [31:0] BYTES = BITS / 8;
  localparam INDEX_BITS = $clog2(BYTES + 1);

  wire start, wipe, store, fetch, busy, error;
  wire [3:0] operand;
  wire [INDEX_BITS-1:0] index;
  wire [7:0] result;
  wire [3:0] place = operand == `MK_ECC_X ? `MK_ECC_AT_X :
                     operand == `MK_ECC_Y ? `MK_ECC_AT_Y : `MK_ECC_AT_K;
  wire overruns = (store || fetch) && index >= BYTES[INDEX_BITS-1:0];

  mk_registers #(
      .ID(`MK_ECC_ID),
      .SIZE(CURVE),
      .READABLE(`MK_ECC_READABLE),
      .WRITABLE(`MK_ECC_WRITABLE),
      .COMMANDS(`MK_ECC_COMMANDS),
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
      .fetch_o(fetch),
      .byte_i(result),
      .busy_i(busy),
      .error_i(error || overruns)
  );

  mk_ecc_core #(
      .BITS(BITS),
      .P(P),
      .B(B),
      .N(N),
      .SCALE(SCALE),
      .DIGIT(DIGIT),
      .INDEX_BITS(INDEX_BITS)
  ) core (
      .clk_i(clk_i),
      .wipe_i(wipe),
      .start_i(start),
      .busy_o(busy),
      .error_o(error),
      .register_i(place),
      .index_i(index),
      .store_i(store),
      .byte_i(data_i),
      .byte_o(result)
  );
endmodule

`default_nettype wire
