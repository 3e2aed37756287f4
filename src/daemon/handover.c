#include "daemon/handover.h"

static void run_on_worker(Task *task, Job *job)
{
    exchange_run_large(((Handover *)task)->exchange, job);
}

static void hand_back(Task *task)
{
    Handover *handover = (Handover *)task;
    inbox_post(handover->inbox,
               &(Message){.kind = MESSAGE_WORK_DONE, .connection = handover->exchange->connection});
}

bool handover_advance(Handover *handover, Exchange *exchange, IoThread *thread, int socket)
{
    if (!handover->exchange) {
        *handover = (Handover){
            {.run = run_on_worker, .finish = hand_back, .socket = socket}, exchange, &thread->inbox};
        if (pool_submit(&thread->shared->pool, &handover->task)) {
            return true;
        }
        exchange_refuse_large(exchange, "The queue for large requests is full. Try again shortly.");
    } else if (handover->task.called_off && !handover->task.deserted) {
        exchange_refuse_large(exchange,
                              "The daemon is stopping, and had no time left for this request. Try again.");
    } else if (handover->task.called_off) {
        exchange_refuse_large(exchange,
                              "The daemon is busy, and took a half-closed connection for a client that "
                              "had left. Try again, and keep it open until the reply has come.");
    }
    handover->exchange = NULL;
    return false;
}
