#include "note/model/text1.h"

const uint8_t hs_text1[] = {
#include "note/model/text1.inc"
};

const size_t hs_text1_size = sizeof hs_text1;
