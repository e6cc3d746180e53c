// The byte-wide registers that every co-processor has. docs/coprocessors.md gives both contracts.
`default_nettype none
`include "generated/registers.vh"

module mk_registers #(
    parameter [7:0] ID = 0,
    parameter SIZE = 0,
    // A bit for each operand, and for each command.
    parameter [15:0] READABLE = 0,
    parameter [15:0] WRITABLE = 0,
    parameter [15:0] COMMANDS = 0,
    parameter INDEX_BITS = 8
) (
    input  wire       clk_i,
    input  wire       rst_i,
    input  wire [2:0] address_i,
    input  wire       write_i,
    input  wire       read_i,
    input  wire [7:0] data_i,
    output reg  [7:0] data_o,
    output wire       irq_o,
    output wire       busy_o,

    // To the core, which takes a byte from data_i and a command from data_i[3:0].
    output wire                  start_o,    // never while busy
    output wire                  wipe_o,     // one cycle, at any time; also all through a reset
    output wire [           3:0] operand_o,
    output wire [INDEX_BITS-1:0] index_o,    // of the byte within the operand; it wraps
    output wire                  store_o,    // never while busy
    output wire                  fetch_o,    // byte_i is being taken; never while busy
    input  wire [           7:0] byte_i,
    input  wire                  busy_i,     // from the edge that takes start_o or wipe_o
    input  wire                  error_i     // one cycle is enough
);
  reg [3:0] operand_q;
  reg [INDEX_BITS-1:0] index_q;
  reg running_q, done_q, error_q, interrupt_q;

  wire writes_command = write_i && address_i == `MK_COMMAND;
  wire writes_status = write_i && address_i == `MK_STATUS;
  wire writes_control = write_i && address_i == `MK_CONTROL;
  wire writes_select = write_i && address_i == `MK_SELECT;
  wire writes_data = write_i && address_i == `MK_DATA;
  wire reads_data = read_i && address_i == `MK_DATA;

  wire takes_number = !busy_i && data_i[7:4] == 0;
  wire selects = writes_select && takes_number;
  wire is_readable = !busy_i && READABLE[operand_q];
  assign start_o = writes_command && takes_number && COMMANDS[data_i[3:0]];
  assign wipe_o = rst_i || (writes_control && |(data_i & `MK_CONTROL_WIPE));
  assign store_o = writes_data && !busy_i && WRITABLE[operand_q];
  assign fetch_o = reads_data && is_readable;
  assign operand_o = operand_q;
  assign index_o = index_q;
  assign irq_o = done_q && interrupt_q;
  assign busy_o = busy_i;

  wire refuses = (writes_command && !start_o) || (writes_select && !selects) ||
                 (writes_data && !store_o) || (reads_data && !fetch_o);

  always @(posedge clk_i) begin
    if (selects || wipe_o) index_q <= 0;
    else if (store_o || fetch_o) index_q <= index_q + 1'b1;
    if (selects) operand_q <= data_i[3:0];
    if (writes_control) interrupt_q <= |(data_i & `MK_CONTROL_INTERRUPT);

    if (writes_status && |(data_i & `MK_STATUS_DONE)) done_q <= 0;
    if (writes_status && |(data_i & `MK_STATUS_ERROR)) error_q <= 0;
    if (refuses || error_i) error_q <= 1;

    // An unknown command ends at once, so that nobody sleeps on it for ever.
    if (writes_command || wipe_o) {running_q, done_q} <= 2'b10;
    else if (running_q && !busy_i) {running_q, done_q} <= 2'b01;

    if (rst_i) {operand_q, running_q, done_q, error_q, interrupt_q} <= 0;
  end

  always @* begin
    case (address_i)
      `MK_ID: data_o = ID;
      `MK_STATUS:
      data_o = ({8{busy_i}} & `MK_STATUS_BUSY) | ({8{done_q}} & `MK_STATUS_DONE) |
               ({8{error_q}} & `MK_STATUS_ERROR);
      `MK_CONTROL: data_o = {8{interrupt_q}} & `MK_CONTROL_INTERRUPT;
      `MK_DATA: data_o = is_readable ? byte_i : 8'd0;
      `MK_SIZE_LOW: data_o = SIZE[7:0];
      `MK_SIZE_HIGH: data_o = SIZE[15:8];
      default: data_o = 0;
    endcase
  end
endmodule

`default_nettype wire
