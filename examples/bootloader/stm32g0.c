/* The bootloader on an STM32G0B1, a Cortex-M0+. It runs on the 16 MHz clock that a reset gives. */
#ifdef __ARM_ARCH_6M__
#include "board.h"
#include "boot.h"

#include <string.h>

#define REGISTER(address) (*(volatile uint32_t *)(address))
#define FLASH_KEYR REGISTER(0x40022008)
#define FLASH_SR REGISTER(0x40022010)
#define FLASH_CR REGISTER(0x40022014)
#define FLASH_ECCR REGISTER(0x40022018)
#define FLASH_ECC2R REGISTER(0x4002201c)
#define VTOR REGISTER(0xe000ed08)
#define VERDICTS REGISTER(0x20000000) /* for the application, whose RAM starts after it */

#define FLASH_START 0x08000000UL
#define FIRST_KEY 0x45670123UL
#define SECOND_KEY 0xcdef89abUL
#define CR_LOCK 0x80000000UL
#define ECC_DETECTED 0x80000000UL
enum { CR_PROGRAM = 1, CR_ERASE_PAGE = 2, CR_PAGE_SHIFT = 3, CR_START = 1 << 16 };
enum { SR_BUSY = 1 << 16 | 1 << 18, SR_FLAGS = 0xc3fb };

void board_read(uint8_t *out, uint16_t size, uint32_t address) {
    memcpy(out, (const void *)address, size);
}

static void wait_for_flash(void) {
    while (FLASH_SR & SR_BUSY) {
    }
}

static void unlock(uint32_t command) {
    FLASH_KEYR = FIRST_KEY;
    FLASH_KEYR = SECOND_KEY;
    FLASH_SR = SR_FLAGS;
    FLASH_CR = command;
}

/* A failure shows when the copy is checked. */
void board_erase_page(uint32_t address) {
    unlock(CR_ERASE_PAGE | (address - FLASH_START) / PAGE_SIZE << CR_PAGE_SHIFT);
    FLASH_CR |= CR_START;
    wait_for_flash();
    FLASH_CR = CR_LOCK;
}

void board_program(uint32_t address, const uint8_t *data, uint16_t size) {
    unlock(CR_PROGRAM);
    for (uint16_t offset = 0; offset < size; offset += 8) {
        uint32_t words[2];
        memcpy(words, data + offset, sizeof words);
        REGISTER(address + offset) = words[0];
        REGISTER(address + offset + 4) = words[1];
        wait_for_flash();
    }
    FLASH_CR = CR_LOCK;
}

/* Reading a word that a power cut has torn raises an NMI. What was read then fails its check. */
static void forgive_torn_word(void) {
    FLASH_ECCR |= ECC_DETECTED;
    FLASH_ECC2R |= ECC_DETECTED;
}

static void halt(void) {
    for (;;) {
        __asm__ volatile("wfi");
    }
}

/* Nothing here has static data, so RAM needs no setting up. */
void reset(void) {
    const uint32_t *vectors = (const uint32_t *)(RUNNING_SLOT + HEADER_SIZE);
    uint16_t verdicts = boot();
    VERDICTS = verdicts;
    if ((uint8_t)verdicts == 0) {
        VTOR = (uint32_t)vectors;
        __asm__ volatile("dsb\n\tmsr msp, %0\n\tbx %1"
                         :
                         : "r"(vectors[0]), "r"(vectors[1])
                         : "memory");
    }
    halt();
}

extern char stack_top[];

__attribute__((section(".vectors"), used)) static const struct {
    char *stack;
    void (*handlers[3])(void);
} vector_table = {stack_top, {reset, forgive_torn_word, halt}};
#endif
