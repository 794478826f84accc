/* A small effect stack that writes an fxreplay trace with nothing but printf. See docs/traces.md.
 *
 *   cc -o engine engine.c && ./engine > good.jsonl
 *
 * Build it with -DMISTAKE=<one of the names below> to plant a fault. */
#include <stdio.h>
#include <string.h>

enum {
    NONE,
    DEATH_BOTTOM_UP,   /* stops effects bottom-up at death */
    REFUSAL_LOSES_SLOT,
    REFUSAL_LOSES_WRITES,
    BATCHED_TIMERS,    /* collects the due timers first, so that a removed effect still fires */
    LATE_STOP,         /* calls Stop after RemoveEffect has returned */
    WRONG_TWIN,        /* removes the wrong one of two equal names */
    EARLY_SWEEP,       /* frees a dead effect's number at once */
    ROUNDING           /* halves by shifting, which breaks no effect rule */
};
#ifndef MISTAKE
#define MISTAKE NONE
#endif

/* ---- The trace: all that an engine has to add. Only the knight, object 1, has effects. ---- */

static int frame;
static int depth;

static void trace_header(void) {
    printf("{\"kind\":\"header\",\"format\":1,\"build\":\"engine.c\","
           "\"holds\":[\"inputs\",\"calls\",\"callbacks\",\"results\",\"writes\"],"
           "\"names\":[\"*Effect\",\"Do*\",\"Kill\",\"SetAlive\",\"RemoveObject\","
           "\"Start\",\"Stop\",\"Timer\",\"Add\",\"Damage\",\"var*\"]}\n");
}

/* A command is an input if it comes from outside, and a call if a callback issues it. */
static void trace_command(const char *name, int object, const char *args) {
    printf("{\"frame\":%d,\"kind\":\"%s\",\"name\":\"%s\",\"object\":%d,\"args\":[%s]}\n",
           frame, depth++ ? "call" : "input", name, object, args);
}

static void trace_callback(const char *name, int effect, const char *effect_name, const char *args) {
    depth++;
    printf("{\"frame\":%d,\"kind\":\"callback\",\"name\":\"%s\",\"object\":1,\"effect\":%d,"
           "\"effect_name\":\"%s\",\"args\":[%s]}\n", frame, name, effect, effect_name, args);
}

static void trace_return(const char *value) {
    depth--;
    printf("{\"kind\":\"return\",\"value\":%s}\n", value);
}

static int trace_return_int(int value) {
    char text[16];
    snprintf(text, sizeof text, "%d", value);
    trace_return(text);
    return value;
}

static void trace_write(int effect, const char *field, int value, int line) {
    printf("{\"kind\":\"write\",\"name\":\"%s\",\"object\":1,\"effect\":%d,\"value\":%d,"
           "\"file\":\"engine.c\",\"line\":%d}\n", field, effect, value, line);
}

static void trace_end(int last_frame) {
    printf("{\"frame\":%d,\"kind\":\"end\"}\n", last_frame);
}

/* ---- The stack ---- */

enum { REMOVED = 0, TEMPORARY = 1, DIED = 4, DENY = -1, CAUSE_SCRIPT = 32, MAX_EFFECTS = 32 };

typedef struct Effect Effect;
typedef int Callback(Effect *effect, int argument);
typedef struct {
    const char *name;
    Callback *start, *stop, *timer, *damage;
} Spell;

struct Effect {
    const Spell *spell;
    int number, interval, age, var0;
    int priority; /* negative while suspended, 0 while dead */
    int stop_owed;
};

static Effect pool[MAX_EFFECTS];
static int created;
static Effect *stack[MAX_EFFECTS]; /* bottom first */
static int size;

static int call(Effect *effect, const char *name, Callback *callback, int argument) {
    char args[40];
    if (!callback) return 0;
    if (callback == effect->spell->damage) snprintf(args, sizeof args, "%d,%d,-1", argument, CAUSE_SCRIPT);
    else snprintf(args, sizeof args, "%d", argument);
    trace_callback(name, effect->number, effect->spell->name, args);
    return trace_return_int(callback(effect, argument));
}

static int place_of(const Effect *effect) {
    int place = 0;
    while (stack[place] != effect) place++;
    return place;
}

static void take_out(int place) {
    memmove(stack + place, stack + place + 1, (size_t)(--size - place) * sizeof *stack);
}

static void suspend_above(const Effect *effect) {
    for (int i = size - 1; stack[i] != effect; i--) {
        if (stack[i]->priority <= 0) continue;
        stack[i]->priority *= -1;
        call(stack[i], "Stop", stack[i]->spell->stop, TEMPORARY);
    }
}

static void resume_above(const Effect *effect) {
    for (int i = place_of(effect) + 1; i < size; i++) {
        if (stack[i]->priority >= 0) continue;
        stack[i]->priority *= -1;
        call(stack[i], "Start", stack[i]->spell->start, TEMPORARY);
    }
}

static void offer_stop(Effect *effect, int reason) {
    Effect before = *effect;
    effect->priority = 0;
    if (call(effect, "Stop", effect->spell->stop, reason) != DENY) return;
    effect->priority = before.priority;
    if (MISTAKE == REFUSAL_LOSES_WRITES) *effect = before;
}

static void end_effect(Effect *effect) {
    suspend_above(effect);
    offer_stop(effect, REMOVED);
    resume_above(effect);
    if (MISTAKE == REFUSAL_LOSES_SLOT && effect->priority) {
        take_out(place_of(effect));
        stack[size++] = effect;
    }
}

static void add_effect(const Spell *spell, int priority, int interval) {
    char args[80];
    Effect *effect = &pool[created++];
    int place = 0;
    snprintf(args, sizeof args, "\"%s\",%d,%d", spell->name, priority, interval);
    trace_command("AddEffect", 1, args);
    *effect = (Effect){spell, 1, interval, 0, 0, 0, 0};
    for (int i = 0; i < size; i++) {
        if (MISTAKE == EARLY_SWEEP && !stack[i]->priority) continue;
        if (stack[i]->number >= effect->number) effect->number = stack[i]->number + 1;
    }
    while (place < size && stack[place]->priority < priority) place++;
    memmove(stack + place + 1, stack + place, (size_t)(size++ - place) * sizeof *stack);
    stack[place] = effect;
    if (spell->start) suspend_above(effect);
    effect->priority = priority;
    call(effect, "Start", spell->start, 0);
    resume_above(effect);
    trace_return_int(effect->number);
}

static void remove_effect(const char *name) {
    char args[80];
    Effect *found = NULL;
    snprintf(args, sizeof args, "\"%s\",0,false", name);
    trace_command("RemoveEffect", 1, args);
    for (int i = 0; i < size && (!found || MISTAKE == WRONG_TWIN); i++) {
        if (stack[i]->priority && !strcmp(stack[i]->spell->name, name)) found = stack[i];
    }
    if (found && MISTAKE == LATE_STOP) found->stop_owed = 1;
    else if (found) end_effect(found);
    trace_return(found ? "true" : "false");
}

static void do_energy(int change) {
    char args[40];
    snprintf(args, sizeof args, "%d,%d,-1", change, CAUSE_SCRIPT);
    trace_command("DoEnergy", 1, args);
    for (int i = 0; i < size && change; i++) {
        Effect *effect = stack[i];
        if (effect->priority && effect->spell->damage) change = call(effect, "Damage", effect->spell->damage, change);
    }
    trace_return_int(change);
}

static void kill_knight(void) {
    trace_command("Kill", 1, "false");
    for (int i = 0; i < size; i++) {
        Effect *effect = stack[MISTAKE == DEATH_BOTTOM_UP ? i : size - 1 - i];
        if (effect->priority) offer_stop(effect, DIED);
    }
    trace_return("true");
}

static void run_timers(void) {
    int was_live[MAX_EFFECTS] = {0};
    for (int i = 0; i < size; i++) was_live[stack[i] - pool] = stack[i]->priority != 0;
    for (int i = 0; i < size; i++) {
        Effect *effect = stack[i];
        if (MISTAKE == BATCHED_TIMERS ? !was_live[effect - pool] : !effect->priority) {
            take_out(i--);
        } else if (effect->interval && ++effect->age % effect->interval == 0) {
            if (!effect->spell->timer || call(effect, "Timer", effect->spell->timer, effect->age) == DENY) {
                end_effect(effect);
            }
        }
    }
    for (int i = 0; i < size; i++) {
        if (stack[i]->stop_owed) end_effect(stack[i]);
        stack[i]->stop_owed = 0;
    }
}

/* ---- The spells, as in spells.c ---- */

static int nothing(Effect *effect, int argument) {
    (void)effect, (void)argument;
    return 0;
}

static int shield_damage(Effect *effect, int change) {
    (void)effect;
    return MISTAKE == ROUNDING ? change >> 1 : change / 2;
}

static int poison_timer(Effect *effect, int age) {
    (void)effect, (void)age;
    do_energy(-1001);
    return 0;
}

static int curse_stop(Effect *effect, int reason) {
    if (reason != REMOVED) return 0;
    trace_write(effect->number, "var0", ++effect->var0, __LINE__);
    return effect->var0 <= 2 ? DENY : 0;
}

static int cure_timer(Effect *effect, int age) {
    (void)effect, (void)age;
    remove_effect("Poison");
    return DENY;
}

static const Spell SHIELD = {"Shield", nothing, nothing, NULL, shield_damage};
static const Spell POISON = {"Poison", nothing, nothing, poison_timer, NULL};
static const Spell CURSE = {"Curse", nothing, curse_stop, NULL, NULL};
static const Spell CURE = {"Cure", NULL, NULL, cure_timer, NULL};

/* ---- The match ---- */

static void run_inputs(void) {
    switch (frame) {
    case 0:
        trace_command("CreateObject", 0, "{\"id\":\"KNIG\"},\"knight\"");
        trace_return("{\"object\":1}");
        add_effect(&SHIELD, 200, 0);
        add_effect(&POISON, 100, 5);
        add_effect(&POISON, 100, 5);
        add_effect(&CURE, 50, 10);
        break;
    case 12:
        add_effect(&CURSE, 150, 0);
        break;
    case 14:
    case 16:
        remove_effect("Curse");
        break;
    case 20:
        remove_effect("Poison");
        /* fall through */
    case 18:
        add_effect(&POISON, 100, 5);
        break;
    case 27:
        kill_knight();
        break;
    }
}

int main(void) {
    enum { LAST_FRAME = 30 };
    trace_header();
    for (frame = 0; frame <= LAST_FRAME; frame++) {
        run_inputs();
        if (frame > 0) run_timers();
    }
    trace_end(LAST_FRAME);
    return 0;
}
