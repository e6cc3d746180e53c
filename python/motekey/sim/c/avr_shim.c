/* Drives libsimavr an instruction at a time. */
#include "run.h"

#include <sim_avr.h>
#include <sim_core.h>
#include <stdlib.h>

/* `out` to an I/O address, with the register's bits masked away. */
enum { OUT_MASK = 0xfe0f, OUT_SPL = 0xbe0d, OUT_SPH = 0xbe0e };
enum { LONGEST_SLEEP = 100000000 };

static void discard_log(avr_t *avr, const int level, const char *format, va_list arguments) {
    (void)avr;
    (void)level;
    (void)format;
    (void)arguments;
}

void *chip_open(const char *name) {
    avr_global_logger_set(discard_log);
    avr_t *avr = avr_make_mcu_by_name(name);
    if (avr) {
        avr_init(avr);
        avr->codeend = avr->flashend;
    }
    return avr;
}

void chip_close(void *chip) {
    avr_terminate(chip);
    free(chip);
}

uint8_t *chip_flash(void *chip) { return ((avr_t *)chip)->flash; }

/* The registers, the I/O space and RAM. */
uint8_t *chip_data(void *chip) { return ((avr_t *)chip)->data; }

int chip_interrupts_enabled(void *chip) { return ((avr_t *)chip)->sreg[S_I]; }

/* avr_run spends a fifth of its time on timers and interrupts, which most firmware never has. */
static void run_instruction(avr_t *avr) {
    avr->run_cycle_count = avr->run_cycle_limit = 1;
    avr_flashaddr_t next = avr_run_one(avr);
    if (avr->cycle_timers.timer) {
        avr_cycle_timer_process(avr);
    }
    avr->pc = next;
    if (avr->interrupt_state) {
        avr_service_interrupts(avr);
    }
}

/* Only a timer can end a sleep here. Returns the cycles that passed. */
static unsigned sleep_until_interrupt(avr_t *avr) {
    avr_cycle_count_t start = avr->cycle;
    while (avr->state == cpu_Sleeping && avr->cycle_timers.timer &&
           avr->cycle - start < LONGEST_SLEEP) {
        avr->cycle++;
        avr_cycle_timer_process(avr);
    }
    return (unsigned)(avr->cycle - start);
}

void chip_run(void *chip, uint32_t start, uint32_t stop, run_report *report) {
    avr_t *avr = chip;
    int is_stack_pointer_half_written = 0;
    avr->pc = start;
    avr->state = cpu_Running;
    while (avr->pc != stop && !report->fault) {
        uint32_t address = avr->pc;
        unsigned opcode = avr->flash[address] | (unsigned)avr->flash[address + 1] << 8;
        avr_cycle_count_t before = avr->cycle;
        run_instruction(avr);
        report->fault_address = address;
        count_instruction(report, address, (unsigned)(avr->cycle - before));
        if ((opcode & OUT_MASK) == OUT_SPH || (opcode & OUT_MASK) == OUT_SPL) {
            is_stack_pointer_half_written = !is_stack_pointer_half_written;
        }
        if (!is_stack_pointer_half_written) {
            /* The AVR's stack pointer is one below the last byte in use. */
            track_stack(report, (avr->data[R_SPL] | (uint32_t)avr->data[R_SPH] << 8) + 1);
        }
        if (avr->state == cpu_Sleeping) {
            unsigned cycles = sleep_until_interrupt(avr);
            report->cycles += cycles;
            report->sleep_cycles += cycles;
            avr_service_interrupts(avr);
        }
        if (avr->state == cpu_Sleeping) {
            report->fault = "slept, and nothing woke it";
        } else if (avr->state != cpu_Running || avr->pc == 0) {
            report->fault = "crashed, or jumped to the reset vector";
        }
    }
}
