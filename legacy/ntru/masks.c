#include "masks.h"

#if MK_CORE_HAS_CACHE
uint16_t mk_ntru_peek(const uint16_t *array, size_t count, uint16_t index) {
    uint16_t value = 0;
    for (size_t i = 0; i < count; i++) {
        value |= array[i] & mk_ntru_equal((uint16_t)i, index);
    }
    return value;
}

void mk_ntru_poke(uint16_t *array, size_t count, uint16_t index, uint16_t value) {
    for (size_t i = 0; i < count; i++) {
        array[i] = mk_ntru_select(mk_ntru_equal((uint16_t)i, index), value, array[i]);
    }
}
#else
uint16_t mk_ntru_peek(const uint16_t *array, size_t count, uint16_t index) {
    (void)count;
    return array[index];
}

void mk_ntru_poke(uint16_t *array, size_t count, uint16_t index, uint16_t value) {
    (void)count;
    array[index] = value;
}
#endif
