/* AES's S-box on 16 bytes at once. Plane i holds bit i of each.
 * Written by codegen/: change that, and run `make generate`. */
#ifndef MK_ARCH_GENERATED_AES_CIRCUIT_H
#define MK_ARCH_GENERATED_AES_CIRCUIT_H

static void substitute(unsigned planes[8]) {
    unsigned b0 = planes[0] ^ planes[1] ^ planes[2] ^ planes[3] ^ planes[4] ^ planes[6] ^ planes[7];
    unsigned b1 = planes[1] ^ planes[2] ^ planes[4] ^ planes[5] ^ planes[6];
    unsigned b2 = planes[5];
    unsigned b3 = planes[1] ^ planes[3] ^ planes[4];
    unsigned a0 = planes[4] ^ planes[5] ^ planes[6];
    unsigned a1 = planes[1] ^ planes[4] ^ planes[6] ^ planes[7];
    unsigned a2 = planes[2] ^ planes[3] ^ planes[5] ^ planes[7];
    unsigned a3 = planes[5] ^ planes[7];
    unsigned s0 = b0 ^ a0;
    unsigned s1 = b1 ^ a1;
    unsigned s2 = b2 ^ a2;
    unsigned s3 = b3 ^ a3;
    unsigned d0 = b0 ^ b2 ^ a0 ^ (b0 & a0) ^ (b3 & a1) ^ (b2 & a2) ^ a3 ^ (b1 & a3);
    unsigned d1 = b2 ^ a0 ^ (b1 & a0) ^ a1 ^ (b0 & a1) ^ (b3 & a1) ^ a2 ^ (b2 & a2) ^ (b3 & a2) ^ (b1 & a3) ^ (b2 & a3);
    unsigned d2 = b1 ^ b3 ^ (b2 & a0) ^ (b1 & a1) ^ a2 ^ (b0 & a2) ^ (b3 & a2) ^ a3 ^ (b2 & a3) ^ (b3 & a3);
    unsigned d3 = b3 ^ a0 ^ (b3 & a0) ^ a1 ^ (b2 & a1) ^ a2 ^ (b1 & a2) ^ a3 ^ (b0 & a3) ^ (b3 & a3);
    unsigned e0 = d0 ^ d1 ^ d2 ^ (d0 & d2) ^ (d1 & d2) ^ (d0 & d1 & d2) ^ d3 ^ (d1 & d2 & d3);
    unsigned e1 = (d0 & d1) ^ (d0 & d2) ^ (d1 & d2) ^ d3 ^ (d1 & d3) ^ (d0 & d1 & d3);
    unsigned e2 = (d0 & d1) ^ d2 ^ (d0 & d2) ^ d3 ^ (d0 & d3) ^ (d0 & d2 & d3);
    unsigned e3 = d1 ^ d2 ^ d3 ^ (d0 & d3) ^ (d1 & d3) ^ (d2 & d3) ^ (d1 & d2 & d3);
    unsigned high0 = (a0 & e0) ^ (a3 & e1) ^ (a2 & e2) ^ (a1 & e3);
    unsigned high1 = (a1 & e0) ^ (a0 & e1) ^ (a3 & e1) ^ (a2 & e2) ^ (a3 & e2) ^ (a1 & e3) ^ (a2 & e3);
    unsigned high2 = (a2 & e0) ^ (a1 & e1) ^ (a0 & e2) ^ (a3 & e2) ^ (a2 & e3) ^ (a3 & e3);
    unsigned high3 = (a3 & e0) ^ (a2 & e1) ^ (a1 & e2) ^ (a0 & e3) ^ (a3 & e3);
    unsigned low0 = (s0 & e0) ^ (s3 & e1) ^ (s2 & e2) ^ (s1 & e3);
    unsigned low1 = (s1 & e0) ^ (s0 & e1) ^ (s3 & e1) ^ (s2 & e2) ^ (s3 & e2) ^ (s1 & e3) ^ (s2 & e3);
    unsigned low2 = (s2 & e0) ^ (s1 & e1) ^ (s0 & e2) ^ (s3 & e2) ^ (s2 & e3) ^ (s3 & e3);
    unsigned low3 = (s3 & e0) ^ (s2 & e1) ^ (s1 & e2) ^ (s0 & e3) ^ (s3 & e3);
    planes[0] = 0xffffU ^ low0 ^ low2 ^ high0 ^ high1 ^ high2;
    planes[1] = 0xffffU ^ low0 ^ low1 ^ low2 ^ low3 ^ high0;
    planes[2] = low0 ^ low3 ^ high0 ^ high1 ^ high3;
    planes[3] = low0 ^ low2 ^ high0;
    planes[4] = low0 ^ low1 ^ low3 ^ high2;
    planes[5] = 0xffffU ^ low1 ^ low2 ^ low3 ^ high1 ^ high3;
    planes[6] = 0xffffU ^ high0 ^ high2 ^ high3;
    planes[7] = low1 ^ low2 ^ high0 ^ high1 ^ high2 ^ high3;
}

#endif
