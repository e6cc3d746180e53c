/* The bootloader on an ATmega128. It lies at address 0, where `lpm` reaches the library's
 * constants, and passes every interrupt on to the application. Only the boot section, here the last
 * 1 KB, may write to flash. The fuses can stay as they are delivered, but for M103C. */
#ifdef __AVR__
#include "board.h"
#include "boot.h"

#include <avr/boot.h>
#include <avr/eeprom.h>
#include <avr/pgmspace.h>

#define VERDICTS ((uint16_t *)(E2END - 1)) /* in EEPROM, for the application */

/* The C runtime's vector n jumps to __vector_n. The application is at RUNNING_SLOT + HEADER_SIZE.
 */
__asm__(".set application, 0x4200\n"
        ".altmacro\n"
        ".macro pass_on n\n"
        ".global __vector_\\n\n"
        ".set __vector_\\n, application + 4 * \\n\n"
        ".endm\n"
        ".set .Lvector, 1\n"
        ".rept 34\n"
        "pass_on %.Lvector\n"
        ".set .Lvector, .Lvector + 1\n"
        ".endr\n"
        ".noaltmacro\n");

void board_read(uint8_t *out, uint16_t size, uint32_t address) {
    for (; size > 0; size--) {
        *out++ = pgm_read_byte_far(address++);
    }
}

/* With no data, it erases. It is first in the boot section, so that the application can call it
 * too, to store an update; with interrupts off. It must call nothing outside that section. */
BOOTLOADER_SECTION __attribute__((noinline)) void write_page(uint32_t address, const uint8_t *data,
                                                             uint16_t size) {
    if (address < FLOOR_ADDRESS || address >= UPDATE_SLOT + SLOT_SIZE) {
        return;
    }
    eeprom_busy_wait();
    if (data) {
        for (uint16_t offset = 0; offset < size; offset += 2) {
            boot_page_fill(address + offset, data[offset] | (uint16_t)data[offset + 1] << 8);
        }
        boot_page_write(address);
    } else {
        boot_page_erase(address);
    }
    boot_spm_busy_wait();
    boot_rww_enable();
    boot_spm_busy_wait();
}

void board_erase_page(uint32_t address) { write_page(address, NULL, 0); }

void board_program(uint32_t address, const uint8_t *data, uint16_t size) {
    write_page(address, data, size);
}

int main(void) {
    uint16_t verdicts = boot();
    eeprom_update_word(VERDICTS, verdicts);
    if ((uint8_t)verdicts == 0) {
        RAMPZ = 0;
        __asm__ volatile("jmp application");
    }
    return 0;
}
#endif
