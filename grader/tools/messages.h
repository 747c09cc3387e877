/* Findings in a beginner's words. Both tools' readers use these, so a fault reads the same from
 * either, and a diagnosis tells findings apart by them. */
#ifndef TOOLS_MESSAGES_H
#define TOOLS_MESSAGES_H

#define SAY_LEAK "Memory allocated here was never freed."
#define SAY_HEAP_OVERRUN                                                                           \
    "This goes outside a block of allocated memory. Check the index, and the size that you asked " \
    "for."
#define SAY_USE_AFTER_FREE "This uses memory that has already been freed."
#define SAY_BAD_POINTER "This uses a pointer that does not point at valid memory."
#define SAY_NULL_POINTER "This uses a null pointer."
#define SAY_DOUBLE_FREE "This frees memory that has already been freed."
#define SAY_WILD_FREE "This frees a pointer that did not come from malloc or new."
#define SAY_MISMATCHED_FREE                                                                        \
    "This frees memory in the wrong way. malloc goes with free, new with delete, and new[] with "  \
    "delete[]."
#define SAY_STACK_OVERFLOW                                                                         \
    "The stack ran out here. Look for recursion that never ends, or a huge local array."
#define SAY_OVERLAP "This copies between two areas that overlap. Use memmove."
#define SAY_BAD_SIZE "This passes a size that is negative or impossibly large."
#define SAY_VECTOR_OVERRUN                                                                         \
    "This goes past the size of a vector. Only push_back and resize add items; reserve does not."
#define SAY_GLOBAL_OVERRUN "This goes outside a global array or a string constant. Check the index."
#define SAY_BAD_INDEX "The index here is outside the array."
#define SAY_SIGNED_OVERFLOW "The result here is too large for its signed type."
#define SAY_NO_RETURN "This function ends without returning a value."
#define SAY_LOCAL_OVERRUN "This goes outside a local array. Check the index and the array's size."
#define SAY_LOCAL_GONE "This uses a local variable after its function or block has ended."
#define SAY_DIVISION "This divides by zero."

#endif
