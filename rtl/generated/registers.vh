/* The co-processors' register map.
 * Written by codegen/: change that, and run `make generate`. */
`ifndef MK_REGISTERS_VH
`define MK_REGISTERS_VH

`define MK_ID 3'h0
`define MK_COMMAND 3'h1
`define MK_STATUS 3'h2
`define MK_CONTROL 3'h3
`define MK_SELECT 3'h4
`define MK_DATA 3'h5
`define MK_SIZE_LOW 3'h6
`define MK_SIZE_HIGH 3'h7
`define MK_STATUS_BUSY 8'h1
`define MK_STATUS_DONE 8'h2
`define MK_STATUS_ERROR 8'h4
`define MK_CONTROL_INTERRUPT 8'h1
`define MK_CONTROL_WIPE 8'h2
`define MK_RABIN_ID 8'h1
`define MK_RABIN_MODULUS 4'h0
`define MK_RABIN_VALUE 4'h1
`define MK_RABIN_RESULT 4'h2
`define MK_RABIN_DO_SQUARE 4'h0
`define MK_RABIN_PRIVATE_ID 8'h4
`define MK_RABIN_PRIVATE_MODULUS 4'h0
`define MK_RABIN_PRIVATE_VALUE 4'h1
`define MK_RABIN_PRIVATE_RESULT 4'h2
`define MK_RABIN_PRIVATE_KEY 4'h3
`define MK_RABIN_PRIVATE_DO_SQUARE 4'h0
`define MK_RABIN_PRIVATE_DO_ROOT 4'h1
`define MK_RABIN_PRIVATE_DO_OTHER_ROOT 4'h2
`define MK_NTRU_ID 8'h2
`define MK_NTRU_SMALL 4'h0
`define MK_NTRU_WIDE 4'h1
`define MK_NTRU_SUM 4'h2
`define MK_NTRU_DO_MULTIPLY 4'h0
`define MK_NTRU_DO_ADD 4'h1
`define MK_NTRU_DO_DOUBLE_AND_ADD 4'h2
`define MK_NTRU_DO_ADD_BY_KEY 4'h3
`define MK_ECC_ID 8'h3
`define MK_ECC_X 4'h0
`define MK_ECC_Y 4'h1
`define MK_ECC_SCALAR 4'h2
`define MK_ECC_DO_MULTIPLY 4'h0
`define MK_RABIN_READABLE 16'h4
`define MK_RABIN_WRITABLE 16'h3
`define MK_RABIN_COMMANDS 16'h1
`define MK_RABIN_PRIVATE_READABLE 16'h4
`define MK_RABIN_PRIVATE_WRITABLE 16'hb
`define MK_RABIN_PRIVATE_COMMANDS 16'h7
`define MK_NTRU_READABLE 16'h4
`define MK_NTRU_WRITABLE 16'h7
`define MK_NTRU_COMMANDS 16'hf
`define MK_ECC_READABLE 16'h3
`define MK_ECC_WRITABLE 16'h7
`define MK_ECC_COMMANDS 16'h1

`endif
