#include "ECC.h"

/** ECDH's command, run as short tasks under the rules of SplitECDSA. */
interface SplitECDH {
    command error_t keyAgree(uint8_t *K, NN_UINT keydatalen, const Point *their_public,
                             const NN_DIGIT *our_private);
    event void keyAgreeDone(error_t error);
}
