/* Measures the deepest stack: paints free RAM before main(), and afterwards sees what is left. */
#include <stdint.h>
#include <stdio.h>

/* From picolibc's linker script. The stack grows down from the top of RAM towards the data. */
extern volatile uint32_t data_end[] __asm__("__heap_start");
extern volatile uint32_t ram_top[] __asm__("__stack");

enum { PAINT = 0x5AA5C33C, BYTES_IN_USE = 128 /* by the start-up code that calls paint() */ };

__attribute__((constructor)) static void paint(void)
{
    for (size_t i = 0; (uintptr_t)&data_end[i] < (uintptr_t)ram_top - BYTES_IN_USE; i++)
        data_end[i] = PAINT;
}

__attribute__((destructor)) static void report(void)
{
    size_t untouched = 0;
    while (data_end[untouched] == PAINT)
        untouched++;
    printf("Stack: %d bytes\n", (int)((uintptr_t)ram_top - (uintptr_t)&data_end[untouched]));
}
