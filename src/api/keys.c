/* Making key pairs. */
#include "api/handle.h"

hstego_status hstego_keygen(hstego *handle, char secret_key[HSTEGO_SECRET_KEY_SIZE],
                            char public_key[HSTEGO_PUBLIC_KEY_SIZE])
{
    HS_TRY(hs_call_begin(handle));
    hs_key_generate(secret_key);
    return hs_key_public(secret_key, public_key, &handle->error);
}

hstego_status hstego_public_key(hstego *handle, const char *secret_key,
                                char public_key[HSTEGO_PUBLIC_KEY_SIZE])
{
    HS_TRY(hs_call_begin(handle));
    return hs_key_public(secret_key, public_key, &handle->error);
}
