/* The gateway mote. It passes frames between its radio and the station's serial line. */
#include "motekey/gateway.h"
#include "board.h"

static struct {
    mk_gateway_reader reader;
    const uint8_t *waiting; /* for the radio. Meanwhile the board keeps what the line brings */
    size_t length;
} app;

void app_start(void) {
    board_serial_start();
    board_radio_listen(1);
}

void app_step(void) {
    uint8_t frame[MK_GATEWAY_FRAME_MAX];
    uint8_t length = board_radio_receive(frame, sizeof frame);
    if (length && mk_gateway_write(board_serial_write, NULL, frame, length) != MK_OK) {
        return;
    }
    int byte;
    while (!app.waiting && (byte = board_serial_read()) >= 0) {
        if (mk_gateway_read(&app.waiting, &app.length, &app.reader, (uint8_t)byte) != MK_OK ||
            app.length == 0) {
            app.waiting = NULL;
        }
    }
    if (app.waiting && board_radio_send(app.waiting, app.length, NULL) != MK_PENDING) {
        app.waiting = NULL;
        return;
    }
    board_sleep(MK_NODE_IDLE);
}
