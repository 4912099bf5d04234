/* kvmsr_driver.h says what each public function does. */
#include "kvmsr_driver.h"

/* Define both to reach the registers in another way, or to add the barriers that your CPU needs. */
#ifndef KVMSR_READ
#define KVMSR_READ(block, offset) ((block)->registers[(offset) / 4])
#define KVMSR_WRITE(block, offset, value) ((block)->registers[(offset) / 4] = (value))
#endif

/* ---- The image ---- */

struct section {
    uint64_t kind, address, bytes;
    const uint8_t *data;
};

/* The image need not be aligned. */
static uint64_t word_at(const uint8_t *bytes) {
    uint64_t word = 0;
    for (int index = 7; index >= 0; index--) word = word << 8 | bytes[index];
    return word;
}

static uint64_t fact(const struct kvmsr *block, unsigned which) { return word_at(block->image + 8 * which); }

/* Steps from a section that is all zeros to the first. It returns 0 after the last, and -1 for one that is cut short. */
static int next_section(const struct kvmsr *block, struct section *section) {
    const uint8_t *start = section->data ? section->data + (section->bytes + 7) / 8 * 8 : block->image + 8 * KVMSR_IMAGE_FACTS;
    size_t left = block->image_bytes - (size_t)(start - block->image);
    if (left < 24) return left ? -1 : 0;
    *section = (struct section){word_at(start), word_at(start + 8), word_at(start + 16), start + 24};
    return section->bytes <= (left - 24) / 8 * 8 ? 1 : -1;
}

/* The source lines are many, and come last. Only an explanation needs them. */
static int next_needed(const struct kvmsr *block, struct section *section) {
    int found = next_section(block, section);
    return found > 0 && section->kind == KVMSR_SECTION_SOURCE_LINE ? 0 : found;
}

static int is_sound(const struct kvmsr *block) {
    if (block->image_bytes < 8 * KVMSR_IMAGE_FACTS || block->image_bytes % 8) return 0;
    uint64_t data_bytes = fact(block, KVMSR_FACT_DATA_BYTES), memory_bytes = fact(block, KVMSR_FACT_MEMORY_BYTES);
    if (fact(block, KVMSR_FACT_MAGIC) != KVMSR_IMAGE_MAGIC || fact(block, KVMSR_FACT_FORMAT) != KVMSR_IMAGE_FORMAT) return 0;
    if (data_bytes % 8 || data_bytes > memory_bytes || fact(block, KVMSR_FACT_ARGUMENTS) > data_bytes) return 0;
    struct section section = {0};
    int found, launches = 0;
    while ((found = next_needed(block, &section)) > 0) {
        int is_outside = section.address % 8 || section.address > data_bytes || section.bytes > data_bytes - section.address;
        if (section.kind == KVMSR_SECTION_MEMORY && (is_outside || section.bytes % 8)) return 0;
        if (section.kind == KVMSR_SECTION_LANES && section.bytes + 7 > memory_bytes) return 0;
        if ((section.kind == KVMSR_SECTION_COMMANDS || section.kind == KVMSR_SECTION_LAUNCH) && section.bytes % 32) return 0;
        launches += section.kind == KVMSR_SECTION_LAUNCH;
    }
    return found == 0 && launches == 1;
}

/* ---- Text ---- */

struct text {
    const char *start;
    size_t bytes;
};

#define TEXT(literal) ((struct text){literal, sizeof literal - 1})

static void put(struct kvmsr *block, struct text text) {
    if (block->print && text.bytes) block->print(block->context, text.start, text.bytes);
}

static struct text c_string(const char *start) {
    struct text text = {start, 0};
    while (start[text.bytes]) text.bytes++;
    return text;
}

/* A string among the program's statics. */
static struct text constant(const struct kvmsr *block, uint64_t address, uint64_t bytes) {
    for (struct section section = {0}; bytes && next_needed(block, &section) > 0;) {
        uint64_t offset = address - section.address;
        if (section.kind == KVMSR_SECTION_LANES && offset <= section.bytes && bytes <= section.bytes - offset)
            return (struct text){(const char *)section.data + offset, (size_t)bytes};
    }
    return bytes ? TEXT("<a string that is not a constant>") : TEXT("");
}

/* What follows the colon in one of Rust's placeholders. */
struct style {
    char fill, align, notation;
    int plus, alternate, zeros, width, precision;
};

static const struct style PLAIN = {' ', 0, 0, 0, 0, 0, 0, -1};
/* Enough for the whole part of any double, and for the decimals that are shown. */
enum { MOST_DECIMALS = 340, NUMBER_BYTES = 320 + MOST_DECIMALS };

static struct style parse_style(const char *at, const char *end) {
    struct style style = PLAIN;
    while (at < end && *at++ != ':') continue;
    int has_fill = end - at > 1 && (at[1] == '<' || at[1] == '^' || at[1] == '>');
    if (has_fill) style.fill = *at++;
    if (at < end && (*at == '<' || *at == '^' || *at == '>')) style.align = *at++;
    for (int *number = &style.width; at < end; at++) {
        if (*at == '+') style.plus = 1;
        else if (*at == '#') style.alternate = 1;
        else if (*at == '.') *(number = &style.precision) = 0;
        else if (*at == '0' && number == &style.width && !style.width) style.zeros = 1;
        else if (*at >= '0' && *at <= '9') *number = *number < 10000 ? 10 * *number + (*at - '0') : *number;
        else if (*at != '?' || !style.notation) style.notation = *at;
    }
    return style;
}

static void put_padded(struct kvmsr *block, struct style style, char usual_align, struct text prefix, struct text body) {
    int room = style.width - (int)(prefix.bytes + body.bytes);
    char align = style.align ? style.align : usual_align;
    int before = style.zeros || align == '>' ? room : align == '^' ? room / 2 : 0;
    if (style.zeros) put(block, prefix);
    for (int count = 0; count < before; count++) put(block, (struct text){style.zeros ? "0" : &style.fill, 1});
    if (!style.zeros) put(block, prefix);
    put(block, body);
    for (int count = before; count < room; count++) put(block, (struct text){&style.fill, 1});
}

/* Writes backwards from `end`, and returns the first digit. */
static char *digits_of(uint64_t value, unsigned base, const char *symbols, char *end) {
    do *--end = symbols[value % base];
    while (value /= base);
    return end;
}

static void put_integer(struct kvmsr *block, struct style style, uint64_t value, int is_signed, uint64_t bytes) {
    char buffer[64], *end = buffer + sizeof buffer, notation = style.notation;
    unsigned base = notation == 'x' || notation == 'X' ? 16 : notation == 'o' ? 8 : notation == 'b' ? 2 : 10;
    const char *prefix = style.plus ? "+" : "";
    if (base != 10 && bytes < 8) value &= ((uint64_t)1 << 8 * bytes) - 1;
    if (base != 10 && style.alternate) prefix = base == 16 ? "0x" : base == 8 ? "0o" : "0b";
    if (base == 10 && is_signed && value >> 63) prefix = "-", value = -value;
    char *start = digits_of(value, base, notation == 'X' ? "0123456789ABCDEF" : "0123456789abcdef", end);
    put_padded(block, style, '>', c_string(prefix), (struct text){start, (size_t)(end - start)});
}

/* The exact value of a double, the lowest digit first. The point stands before digit `point`. */
struct decimal {
    uint8_t digits[780];
    int count, point;
};

static void to_decimal(struct decimal *number, uint64_t significand, int power_of_two) {
    for (number->count = number->point = 0; significand; significand /= 10) number->digits[number->count++] = significand % 10;
    /* A half is five tenths. */
    unsigned factor = power_of_two < 0 ? 5 : 2;
    if (power_of_two < 0 && number->count) number->point = power_of_two = -power_of_two;
    for (; power_of_two > 0; power_of_two--) {
        unsigned carry = 0;
        for (int place = 0; place < number->count; place++, carry /= 10)
            number->digits[place] = (carry += number->digits[place] * factor) % 10;
        if (carry) number->digits[number->count++] = (uint8_t)carry;
    }
}

static int digit_at(const struct decimal *number, int place) { return place >= 0 && place < number->count ? number->digits[place] : 0; }

/* Makes the digits below `place` zeros, to nearest and with ties to even. */
static void round_at(struct decimal *number, int place) {
    int first = digit_at(number, place - 1), rest = 0;
    for (int lower = 0; lower < place && lower < number->count; lower++) {
        rest |= lower < place - 1 && number->digits[lower];
        number->digits[lower] = 0;
    }
    if (first < 5 || (first == 5 && !rest && digit_at(number, place) % 2 == 0)) return;
    for (; digit_at(number, place) == 9; place++) number->digits[place] = 0;
    number->digits[place] = (uint8_t)(digit_at(number, place) + 1);
    if (place >= number->count) number->count = place + 1;
}

/* It uses no floating point. Without a precision it shows at most 15 digits, where Rust shows up to 17. */
static void put_float(struct kvmsr *block, struct style style, uint64_t bits) {
    int exponent = (int)(bits >> 52 & 0x7ff), is_scientific = style.notation == 'e' || style.notation == 'E';
    uint64_t fraction = bits & (((uint64_t)1 << 52) - 1);
    struct text sign = c_string(bits >> 63 ? "-" : style.plus ? "+" : "");
    if (exponent == 0x7ff) {
        put_padded(block, style, '>', fraction ? TEXT("") : sign, fraction ? TEXT("NaN") : TEXT("inf"));
        return;
    }
    struct decimal number;
    to_decimal(&number, fraction | (uint64_t)(exponent != 0) << 52, exponent + !exponent - 1075);
    int decimals = style.precision < MOST_DECIMALS ? style.precision : MOST_DECIMALS;
    round_at(&number, decimals < 0 ? number.count - 15 : (is_scientific ? number.count - 1 : number.point) - decimals);
    int units = is_scientific && number.count ? number.count - 1 : number.point, lowest = units - decimals;
    if (decimals < 0)
        for (lowest = number.count - 16; lowest < units && !digit_at(&number, lowest); lowest++) continue;
    if (lowest >= units) lowest = units - (decimals < 0 && style.notation == '?');

    char buffer[NUMBER_BYTES], *at = buffer;
    for (int place = number.count > units ? number.count - 1 : units; place >= lowest; place--) {
        *at++ = (char)('0' + digit_at(&number, place));
        if (place == units && lowest < units) *at++ = '.';
    }
    if (is_scientific) {
        int power = units - number.point;
        char digits[4], *end = digits + sizeof digits;
        *at++ = style.notation;
        if (power < 0) *at++ = '-', power = -power;
        for (char *digit = digits_of((unsigned)power, 10, "0123456789", end); digit < end;) *at++ = *digit++;
    }
    put_padded(block, style, '>', sign, (struct text){buffer, (size_t)(at - buffer)});
}

static void put_piece(struct kvmsr *block, struct style style, struct kvmsr_piece piece) {
    char letter[4];
    struct text text = piece.word ? TEXT("true") : TEXT("false"), quote = TEXT("");
    switch (piece.kind) {
    case KVMSR_PIECE_UNSIGNED:
    case KVMSR_PIECE_SIGNED: put_integer(block, style, piece.word, piece.kind == KVMSR_PIECE_SIGNED, piece.bytes); return;
    case KVMSR_PIECE_FLOAT: put_float(block, style, piece.word); return;
    case KVMSR_PIECE_FLAG: break;
    case KVMSR_PIECE_LETTER:
        /* In UTF-8. */
        text = (struct text){letter, 1u + (piece.word >= 0x80) + (piece.word >= 0x800) + (piece.word >= 0x10000)};
        for (size_t index = text.bytes - 1; index; index--, piece.word >>= 6) letter[index] = (char)(0x80 | (piece.word & 0x3f));
        letter[0] = (char)(piece.word | (text.bytes > 1 ? 0xf00u >> text.bytes : 0));
        quote = TEXT("'");
        break;
    case KVMSR_PIECE_TEXT: text = constant(block, piece.word, piece.bytes), quote = TEXT("\""); break;
    default: put(block, constant(block, piece.word, piece.bytes)); return;
    }
    if (style.notation != '?') quote.bytes = 0;
    if (!quote.bytes && style.precision >= 0 && text.bytes > (size_t)style.precision) text.bytes = (size_t)style.precision;
    style.zeros = 0;
    put(block, quote);
    put_padded(block, quote.bytes ? PLAIN : style, '<', TEXT(""), text);
    put(block, quote);
}

/* Takes the oldest piece of this lane out of those that are held. */
static int take_piece(struct kvmsr *block, uint32_t lane, struct kvmsr_piece *piece) {
    unsigned index = 0;
    while (index < block->pieces_held && block->pieces[index].lane != lane) index++;
    if (index == block->pieces_held) return 0;
    *piece = block->pieces[index];
    for (block->pieces_held--; index < block->pieces_held; index++) block->pieces[index] = block->pieces[index + 1];
    return 1;
}

/* A lane sends a format string, and then the operands of its placeholders. One operand may be many pieces. */
static void put_pieces(struct kvmsr *block, uint32_t lane) {
    for (struct kvmsr_piece piece; take_piece(block, lane, &piece);) {
        struct text format = constant(block, piece.word, piece.bytes);
        int has_placeholders = piece.kind == KVMSR_PIECE_FORMAT;
        for (const char *at = format.start, *end = at + format.bytes; at < end; at++) {
            if (has_placeholders && (*at == '{' || *at == '}') && at + 1 < end && at[1] == *at) {
                at++;
            } else if (has_placeholders && *at == '{') {
                const char *open = at;
                while (at + 1 < end && *at != '}') at++;
                int depth = 0;
                do {
                    if (!take_piece(block, lane, &piece)) break;
                    depth += (piece.kind == KVMSR_PIECE_OPEN) - (piece.kind == KVMSR_PIECE_CLOSE);
                    put_piece(block, parse_style(open, at), piece);
                } while (depth);
                continue;
            }
            put(block, (struct text){at, 1});
        }
    }
}

static void put_labelled(struct kvmsr *block, struct text label, uint64_t value, char notation) {
    struct style style = PLAIN;
    style.notation = notation, style.alternate = 1;
    put(block, label);
    put_integer(block, style, value, 0, 8);
}

/* ---- The block ---- */

static int holds(struct kvmsr *block, uint32_t conditions) { return (KVMSR_READ(block, KVMSR_REG_STATUS) & conditions) != 0; }

static void flush(struct kvmsr *block) {
    if (block->flush) block->flush(block->context);
}

static void send_flits(struct kvmsr *block, struct section flits) {
    for (size_t at = 0; at < flits.bytes; at += 8) {
        uint64_t word = word_at(flits.data + at);
        while (at % 32 == 0 && holds(block, KVMSR_STATUS_SENDING)) continue;
        KVMSR_WRITE(block, KVMSR_REG_SEND, (uint32_t)word);
        KVMSR_WRITE(block, KVMSR_REG_SEND, (uint32_t)(word >> 32));
    }
}

/* The stores are volatile, so that none moves past an access to the registers. */
static void store(struct kvmsr *block, uint64_t offset, const uint8_t *data, uint64_t bytes) {
    volatile uint64_t *words = (volatile uint64_t *)block->memory + offset / 8;
    for (size_t index = 0; index < (bytes + 7) / 8; index++) words[index] = data ? word_at(data + 8 * index) : 0;
}

/* Returns whether the memory has served the block. */
static int comes_to_rest(struct kvmsr *block) {
    while (!holds(block, KVMSR_STATUS_AT_REST | KVMSR_STATUS_MEMORY_ERROR)) continue;
    return !holds(block, KVMSR_STATUS_MEMORY_ERROR);
}

void kvmsr_restart(struct kvmsr *block) {
    KVMSR_WRITE(block, KVMSR_REG_INTERRUPT_ENABLE, 0);
    KVMSR_WRITE(block, KVMSR_REG_STATUS, KVMSR_STATUS_RESTARTING);
    while (holds(block, KVMSR_STATUS_RESTARTING)) continue;
    block->is_clean = 1;
    block->state = KVMSR_EMPTY;
}

static enum kvmsr_state load(struct kvmsr *block) {
    if (KVMSR_READ(block, KVMSR_REG_IDENTITY) != KVMSR_IDENTITY) return KVMSR_NO_BLOCK;
    if (!block->is_clean) kvmsr_restart(block);
    if (!is_sound(block)) return KVMSR_BAD_IMAGE;
    if (KVMSR_READ(block, KVMSR_REG_LANES) != fact(block, KVMSR_FACT_LANES)) return KVMSR_OTHER_MACHINE;
    if (KVMSR_READ(block, KVMSR_REG_SIGNATURE) != fact(block, KVMSR_FACT_SIGNATURE)) return KVMSR_OTHER_MACHINE;
    uint64_t data_bytes = fact(block, KVMSR_FACT_DATA_BYTES), limit = fact(block, KVMSR_FACT_MEMORY_BYTES);
    if (limit > block->memory_bytes || (block->bus_address | (uintptr_t)block->memory) % 8) return KVMSR_BAD_MEMORY;

    block->is_clean = 0;
    KVMSR_WRITE(block, KVMSR_REG_BASE_LOW, (uint32_t)block->bus_address);
    KVMSR_WRITE(block, KVMSR_REG_BASE_HIGH, (uint32_t)(block->bus_address >> 32));
    KVMSR_WRITE(block, KVMSR_REG_LIMIT_LOW, (uint32_t)limit);
    KVMSR_WRITE(block, KVMSR_REG_LIMIT_HIGH, (uint32_t)(limit >> 32));
    /* Code and statics pass through the start of the memory, before the input is put there. */
    for (struct section section = {0}; next_needed(block, &section) > 0;) {
        if (section.kind != KVMSR_SECTION_LANES) continue;
        store(block, 0, section.data, section.bytes);
        flush(block);
        KVMSR_WRITE(block, KVMSR_REG_LOAD_FROM, 0);
        KVMSR_WRITE(block, KVMSR_REG_LOAD_TO, (uint32_t)section.address);
        KVMSR_WRITE(block, KVMSR_REG_LOAD_BYTES, (uint32_t)section.bytes);
        if (!comes_to_rest(block)) return KVMSR_BUS_ERROR;
    }
    store(block, 0, NULL, data_bytes);
    for (struct section section = {0}; next_needed(block, &section) > 0;) {
        if (section.kind == KVMSR_SECTION_MEMORY) store(block, section.address, section.data, section.bytes);
        if (section.kind == KVMSR_SECTION_COMMANDS) send_flits(block, section);
    }
    return comes_to_rest(block) ? KVMSR_LOADED : KVMSR_BUS_ERROR;
}

enum kvmsr_state kvmsr_load(struct kvmsr *block, const void *image, size_t bytes) {
    block->image = (const uint8_t *)image;
    block->image_bytes = bytes;
    block->has_result = 0;
    block->result_words = block->operands_heard = block->pieces_held = 0;
    enum kvmsr_state state = load(block);
    return block->state = state;
}

void kvmsr_launch(struct kvmsr *block) {
    if (block->state != KVMSR_LOADED) return;
    flush(block);
    block->state = KVMSR_RUNNING;
    for (struct section section = {0}; next_needed(block, &section) > 0;)
        if (section.kind == KVMSR_SECTION_LAUNCH) send_flits(block, section);
    if (block->interrupts)
        KVMSR_WRITE(block, KVMSR_REG_INTERRUPT_ENABLE, KVMSR_STATUS_RECEIVED | KVMSR_STATUS_AT_REST | KVMSR_STATUS_MEMORY_ERROR);
}

void kvmsr_use_interrupt(struct kvmsr *block, int is_used) { block->interrupts = is_used; }

static enum kvmsr_state hear_notice(struct kvmsr *block, uint32_t lane) {
    const uint64_t *operands = block->operands;
    switch (KVMSR_EVENT_LABEL(block->event_word)) {
    case KVMSR_NOTICE_RESULT:
        block->has_result = 1;
        block->result_words = (unsigned)KVMSR_EVENT_COUNT(block->event_word);
        for (unsigned index = 0; index < KVMSR_MOST_OPERANDS; index++) block->result[index] = operands[index];
        break;
    case KVMSR_NOTICE_PANIC:
        block->fault_lane = lane;
        for (unsigned index = 0; index < KVMSR_MOST_OPERANDS; index++) block->fault[index] = operands[index];
        return KVMSR_PANIC;
    case KVMSR_NOTICE_PIECE:
        if (block->pieces_held < KVMSR_MOST_PIECES)
            block->pieces[block->pieces_held++] = (struct kvmsr_piece){lane, (uint8_t)operands[0], operands[1], operands[0] >> 8};
        break;
    case KVMSR_NOTICE_LINE:
        put_labelled(block, TEXT("[lane "), lane, 0);
        put_labelled(block, TEXT(", thread "), KVMSR_EVENT_THREAD(operands[0]), 0);
        put(block, TEXT("] "));
        put_pieces(block, lane);
        put(block, TEXT("\n"));
        break;
    }
    return KVMSR_RUNNING;
}

static enum kvmsr_state hear_flit(struct kvmsr *block) {
    uint64_t flit[4];
    for (int index = 0; index < 4; index++) {
        flit[index] = KVMSR_READ(block, KVMSR_REG_RECEIVE);
        flit[index] |= (uint64_t)KVMSR_READ(block, KVMSR_REG_RECEIVE) << 32;
    }
    uint32_t lane = (uint32_t)KVMSR_HEADER_FROM(flit[0]);
    if (KVMSR_HEADER_CARGO(flit[0]) == KVMSR_CARGO_COMMAND) {
        if (KVMSR_COMMAND_VERB(flit[1]) != KVMSR_VERB_STOPPED) return KVMSR_RUNNING;
        block->fault_lane = lane, block->fault[0] = flit[1], block->fault[1] = flit[2];
        if (KVMSR_COMMAND_INDEX(flit[1]) != KVMSR_CAUSE_EXIT) return KVMSR_LANE_FAULT;
        block->result[0] = flit[2], block->result_words = 1;
        return KVMSR_DONE;
    }
    if (block->operands_heard == 0) block->event_word = flit[1];
    for (int index = 2; index < 4 && block->operands_heard < KVMSR_MOST_OPERANDS; index++)
        block->operands[block->operands_heard++] = flit[index];
    if (!KVMSR_HEADER_LAST(flit[0])) return KVMSR_RUNNING;
    block->operands_heard = 0;
    return hear_notice(block, lane);
}

enum kvmsr_state kvmsr_poll(struct kvmsr *block) {
    enum kvmsr_state state = block->state;
    if (state != KVMSR_RUNNING) return state;
    while (state == KVMSR_RUNNING) {
        uint32_t status = KVMSR_READ(block, KVMSR_REG_STATUS);
        if (status & KVMSR_STATUS_RECEIVED) {
            state = hear_flit(block);
        } else if (status & KVMSR_STATUS_MEMORY_ERROR) {
            state = KVMSR_BUS_ERROR;
        } else if (status & KVMSR_STATUS_AT_REST) {
            /* Lines may follow the result, so the run lasts until the block is at rest. */
            state = block->has_result ? KVMSR_DONE : KVMSR_HANG;
            block->is_clean = block->has_result;
        } else {
            return state;
        }
    }
    KVMSR_WRITE(block, KVMSR_REG_INTERRUPT_ENABLE, 0);
    flush(block);
    return block->state = state;
}

enum kvmsr_state kvmsr_wait(struct kvmsr *block) {
    /* With an interrupt, its handler polls. */
    while ((block->interrupts ? block->state : kvmsr_poll(block)) == KVMSR_RUNNING) continue;
    return block->state;
}

void *kvmsr_pointer(struct kvmsr *block, uint64_t address) { return (uint8_t *)block->memory + KVMSR_ADDRESS_OFFSET(address); }

uint64_t *kvmsr_arguments(struct kvmsr *block) { return (uint64_t *)kvmsr_pointer(block, fact(block, KVMSR_FACT_ARGUMENTS)); }

/* ---- Explanations ---- */

static void put_place(struct kvmsr *block, uint64_t thread, uint64_t pc) {
    struct text line = TEXT("");
    for (struct section section = {0}; next_section(block, &section) > 0;)
        if (section.kind == KVMSR_SECTION_SOURCE_LINE && section.address <= pc)
            line = (struct text){(const char *)section.data, (size_t)section.bytes};
    put_labelled(block, TEXT(", at lane "), block->fault_lane, 0);
    put_labelled(block, TEXT(", thread "), thread, 0);
    if (pc) put_labelled(block, TEXT(", pc "), pc, 'x');
    if (line.bytes) put(block, TEXT(", "));
    put(block, line);
}

void kvmsr_explain(struct kvmsr *block) {
    static const char *const CAUSES[] = KVMSR_CAUSES;
    const uint64_t *fault = block->fault;
    uint64_t cause = KVMSR_COMMAND_INDEX(fault[0]);
    switch (block->state) {
    case KVMSR_EMPTY: put(block, TEXT("no program is loaded")); break;
    case KVMSR_LOADED: put(block, TEXT("the program is loaded")); break;
    case KVMSR_RUNNING: put(block, TEXT("the program runs")); break;
    case KVMSR_DONE: put(block, TEXT("the program has ended")); break;
    case KVMSR_NO_BLOCK: put(block, TEXT("the registers are not those of this version of kvmsr_axi")); break;
    case KVMSR_BAD_IMAGE: put(block, TEXT("the image is damaged, or of a format that this driver does not know")); break;
    case KVMSR_OTHER_MACHINE:
        put(block, TEXT("the image is for another machine; export it with the profile, lanes and configuration of the Verilog"));
        break;
    case KVMSR_BAD_MEMORY:
        put_labelled(block, TEXT("the image needs memory at a multiple of 8, and this many bytes of it: "), fact(block, KVMSR_FACT_MEMORY_BYTES), 0);
        break;
    case KVMSR_BUS_ERROR: put(block, TEXT("the bus gave an error, or an access lay beyond the block's memory")); break;
    case KVMSR_HANG: put(block, TEXT("the machine has come to rest, but the program has not ended")); break;
    case KVMSR_LANE_FAULT:
        put(block, c_string(cause < sizeof CAUSES / sizeof *CAUSES ? CAUSES[cause] : "a fault"));
        /* The small machine tells no value. */
        if (fault[1]) put_labelled(block, TEXT(": "), fault[1], 'x');
        put_place(block, KVMSR_COMMAND_THREAD(fault[0]), KVMSR_COMMAND_ADDRESS(fault[0]));
        break;
    case KVMSR_PANIC:
        /* Its operands are a file's name and that name's length, a line, the thread's event word and its pc. */
        put(block, TEXT("panic: "));
        put_pieces(block, block->fault_lane);
        put_place(block, KVMSR_EVENT_THREAD(fault[3]), fault[2] ? 0 : fault[4]);
        if (!fault[2]) break;
        put(block, TEXT(", "));
        put(block, constant(block, fault[0], fault[1]));
        put_labelled(block, TEXT(":"), fault[2], 0);
        break;
    }
    put(block, TEXT("\n"));
}
