// The NTRU core on the byte-wide bus, with its three polynomials. A coefficient is a byte.
`default_nettype none
`include "generated/registers.vh"

module mk_ntru_top #(
    parameter UNITS = 1,  // from 1 to 84
    parameter [1175:0] KEY = 0  // h as a constant, packed; 0 for a core without one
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
  localparam N = 167;
  localparam [15:0] MISSING = KEY == 0 ? 16'd1 << `MK_NTRU_DO_ADD_BY_KEY : 16'd0;

  wire start, wipe, store, fetch, core_busy, wiping, result_write;
  wire [3:0] operand;
  wire [7:0] index, small_address, wide_address, sum_address, result_address;
  wire [1:0] trit;
  wire [6:0] wide, sum, result;

  // A cycle more, in which `sum` is read at the bus's index again.
  reg was_busy_q;
  always @(posedge clk_i) was_busy_q <= core_busy;

  wire is_inside = index < N;
  wire is_trit = data_i[7:1] == 0 || &data_i;
  wire takes = store && is_inside && (operand == `MK_NTRU_SMALL ? is_trit : !data_i[7]);

  mk_registers #(
      .ID(`MK_NTRU_ID),
      .SIZE(N),
      .READABLE(`MK_NTRU_READABLE),
      .WRITABLE(`MK_NTRU_WRITABLE),
      .COMMANDS(`MK_NTRU_COMMANDS & ~MISSING)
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
      .byte_i(is_inside ? {1'b0, sum} : 8'd0),
      .busy_i(core_busy || was_busy_q),
      .error_i((store && !takes) || (fetch && !is_inside))
  );

  wire [3:0] command = data_i[3:0];
  mk_ntru_convolver #(
      .UNITS(UNITS),
      .KEY  (KEY)
  ) core (
      .clk_i(clk_i),
      .wipe_i(wipe),
      .start_i(start),
      .uses_key_i(command == `MK_NTRU_DO_ADD_BY_KEY),
      .adds_i(command == `MK_NTRU_DO_ADD || command == `MK_NTRU_DO_ADD_BY_KEY),
      .doubles_i(command == `MK_NTRU_DO_DOUBLE_AND_ADD),
      .busy_o(core_busy),
      .wiping_o(wiping),
      .small_address_o(small_address),
      .small_i(trit),
      .wide_address_o(wide_address),
      .wide_i(wide),
      .sum_address_o(sum_address),
      .sum_i(sum),
      .result_write_o(result_write),
      .result_address_o(result_address),
      .result_o(result)
  );

  // One write address for all three, so that they share its decoder.
  wire [7:0] write_address = wiping ? wide_address : core_busy ? result_address : index;
  wire [6:0] written = wiping ? 7'd0 : core_busy ? result : data_i[6:0];

  mk_ntru_memory #(
      .BITS(2)
  ) small_memory (
      .clk_i(clk_i),
      .write_i(wiping || (takes && operand == `MK_NTRU_SMALL)),
      .write_address_i(write_address),
      .data_i({written[1], written[0] && !written[1]}),
      .read_address_i(small_address),
      .data_o(trit)
  );

  mk_ntru_memory wide_memory (
      .clk_i(clk_i),
      .write_i(wiping || (takes && operand == `MK_NTRU_WIDE)),
      .write_address_i(write_address),
      .data_i(written),
      .read_address_i(wide_address),
      .data_o(wide)
  );

  mk_ntru_memory sum_memory (
      .clk_i(clk_i),
      .write_i(wiping || result_write || (takes && operand == `MK_NTRU_SUM)),
      .write_address_i(write_address),
      .data_i(written),
      .read_address_i(core_busy ? sum_address : index),
      .data_o(sum)
  );
endmodule

`default_nettype wire
