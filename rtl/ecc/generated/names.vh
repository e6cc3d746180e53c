/* The ECC core's microcode. codegen/coproc/ecc/formulas.py explains it.
 * Written by codegen/: change that, and run `make generate`. */
`ifndef MK_ECC_NAMES_VH
`define MK_ECC_NAMES_VH

`define MK_ECC_OP_MULTIPLY 4'd0
`define MK_ECC_OP_MULTIPLY_AGAIN 4'd1
`define MK_ECC_OP_MULTIPLY_IF_BIT 4'd2
`define MK_ECC_OP_LIFT 4'd3
`define MK_ECC_OP_ADD 4'd4
`define MK_ECC_OP_SUBTRACT 4'd5
`define MK_ECC_OP_SUBTRACT_IF_FLAG 4'd6
`define MK_ECC_OP_COPY 4'd7
`define MK_ECC_OP_STORE 4'd8
`define MK_ECC_OP_STORE_SCALAR 4'd9
`define MK_ECC_OP_FLAG_IF_NEGATIVE 4'd10
`define MK_ECC_OP_REQUIRE_NEGATIVE 4'd11
`define MK_ECC_OP_REPEAT_LADDER 4'd12
`define MK_ECC_OP_REPEAT_POWER 4'd13
`define MK_ECC_OP_STOP 4'd14
`define MK_ECC_AT_XQ 4'd0
`define MK_ECC_AT_XR 4'd1
`define MK_ECC_AT_M 4'd2
`define MK_ECC_AT_YP 4'd3
`define MK_ECC_AT_X 4'd4
`define MK_ECC_AT_Y 4'd5
`define MK_ECC_AT_K 4'd6
`define MK_ECC_AT_P 4'd8
`define MK_ECC_AT_N 4'd9
`define MK_ECC_AT_B 4'd10
`define MK_ECC_AT_OFFSET 4'd11
`define MK_ECC_AT_ONE 4'd12
`define MK_ECC_AT_THREE 4'd13
`define MK_ECC_AT_TWELVE 4'd14
`define MK_ECC_AT_HUNDRED_EIGHT 4'd15
`define MK_ECC_LABEL_WIPE 8'd0
`define MK_ECC_LABEL_CHECK 8'd10
`define MK_ECC_LABEL_START 8'd43
`define MK_ECC_LABEL_RECODE 8'd70
`define MK_ECC_LABEL_LADDER 8'd84
`define MK_ECC_LABEL_DENOMINATOR 8'd126
`define MK_ECC_LABEL_POWER 8'd159
`define MK_ECC_LABEL_FINISH 8'd164

`endif
