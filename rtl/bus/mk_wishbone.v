// A Wishbone B4 classic slave, 8 bits wide, in front of any co-processor's byte-wide bus. Each
// access takes two cycles, which is the spacing that the bus asks for.
`default_nettype none

module mk_wishbone (
    input  wire       clk_i,
    input  wire       rst_i,
    input  wire       wb_cyc_i,
    input  wire       wb_stb_i,
    input  wire       wb_we_i,
    input  wire [2:0] wb_adr_i,
    input  wire [7:0] wb_dat_i,
    output wire [7:0] wb_dat_o,
    output wire       wb_ack_o,

    output wire [2:0] address_o,
    output wire       write_o,
    output wire       read_o,
    output wire [7:0] data_o,
    input  wire [7:0] data_i
);
  reg waited_q;
  wire is_requested = wb_cyc_i && wb_stb_i;

  // The access happens in the cycle that is acknowledged, so one that is abandoned has no effect.
  assign wb_ack_o = is_requested && waited_q;
  assign write_o = wb_ack_o && wb_we_i;
  assign read_o = wb_ack_o && !wb_we_i;
  assign address_o = wb_adr_i;
  assign data_o = wb_dat_i;
  assign wb_dat_o = data_i;

  always @(posedge clk_i) waited_q <= !rst_i && is_requested && !waited_q;
endmodule

`default_nettype wire
