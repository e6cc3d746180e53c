/* The update slot is never changed, and the floor rises only once the copy has been checked. So
 * after a power cut at any moment, the next boot finishes the work. */
#include "boot.h"

#include "board.h"
#include "image.h"

#include <string.h>

/* The floor is the highest rank that has run. Each of two pages has a record: the format's version,
 * a rank and two zeros, and then their complements, which a torn write or erase spoils. */
enum { RECORD_VERSION = 1, HALF_SIZE = 16 };

/* Returns the address of the page that does not hold it, or 0 if a record has another version. */
static uint32_t read_floor(uint8_t *floor) {
    uint32_t spare = FLOOR_ADDRESS;
    memset(floor, 0, RANK_SIZE);
    for (uint8_t page = 0; page < 2; page++) {
        uint8_t record[2 * HALF_SIZE];
        uint8_t agreement = 0xff;
        board_read(record, sizeof record, FLOOR_ADDRESS + page * PAGE_SIZE);
        for (uint8_t i = 0; i < (uint8_t)HALF_SIZE; i++) {
            agreement &= record[i] ^ record[HALF_SIZE + i];
        }
        if (agreement == 0xff && record[0] != RECORD_VERSION) {
            return 0;
        }
        if (agreement == 0xff && rank_compare(record + 1, floor) > 0) {
            memcpy(floor, record + 1, RANK_SIZE);
            spare = page ? FLOOR_ADDRESS : FLOOR_ADDRESS + PAGE_SIZE;
        }
    }
    return spare;
}

__attribute__((noinline)) static void raise_floor(const uint8_t *rank) {
    uint8_t record[2 * HALF_SIZE] = {RECORD_VERSION};
    uint32_t spare = read_floor(record + 1);
    if (rank_compare(rank, record + 1) > 0) {
        memcpy(record + 1, rank, RANK_SIZE);
        for (uint8_t i = 0; i < (uint8_t)HALF_SIZE; i++) {
            record[HALF_SIZE + i] = (uint8_t)~record[i];
        }
        board_erase_page(spare);
        board_program(spare, record, sizeof record);
    }
}

__attribute__((noinline)) static void install(uint32_t size) {
    uint8_t block[BLOCK_SIZE];
    for (uint32_t offset = 0; offset < size; offset += BLOCK_SIZE) {
        if (offset % PAGE_SIZE == 0) {
            board_erase_page(RUNNING_SLOT + offset);
        }
        board_read(block, BLOCK_SIZE, UPDATE_SLOT + offset);
        board_program(RUNNING_SLOT + offset, block, BLOCK_SIZE);
    }
}

uint16_t boot(void) {
    uint8_t floor[RANK_SIZE];
    image_facts running_image;
    image_facts update_image;
    if (!read_floor(floor)) { /* to pass over it would let any old image back in */
        return IMAGE_UNSUPPORTED << 8 | IMAGE_UNSUPPORTED;
    }
    image_verdict running = image_check(&running_image, RUNNING_SLOT, floor, 1);
    /* An update must be newer than a good running image. It may equal one that is damaged. */
    image_verdict update =
        image_check(&update_image, UPDATE_SLOT, running == IMAGE_GOOD ? running_image.rank : floor,
                    running != IMAGE_GOOD);
    if (update == IMAGE_GOOD) {
        install(update_image.size);
        running = image_check(&running_image, RUNNING_SLOT, floor, 1);
    }
    if (running == IMAGE_GOOD) {
        raise_floor(running_image.rank);
    }
    return (uint16_t)((unsigned)update << 8 | running);
}
