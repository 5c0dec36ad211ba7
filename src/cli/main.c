#include <stdio.h>

#include "hstego.h"

int main(void)
{
    return puts("hstego " HSTEGO_VERSION) < 0;
}
