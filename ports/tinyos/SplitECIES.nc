#include "ECIES.h"

/** ECIES's commands, run as short tasks under the rules of SplitECDSA. On failure, length is 0. */
interface SplitECIES {
    command error_t encrypt(uint8_t *C, int C_len, const uint8_t *M, int M_len,
                            const Point *their_public);
    event void encryptDone(error_t error, int length);

    command error_t decrypt(uint8_t *M, int M_len, const uint8_t *C, int C_len, const NN_DIGIT *d);
    event void decryptDone(error_t error, int length);
}
