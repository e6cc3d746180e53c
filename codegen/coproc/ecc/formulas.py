"""K times (X, Y), on a curve of prime order with a = -3.

Registers hold signed integers, which no addition reduces. A product is Montgomery's, so an integer
v stands for v u, where u = 1 / R. Instead of converting (x, y), which would take a wide constant,
the formulas read it as the Jacobian point (x u^2, y u^3, u). FACTOR is the left side of the last
product, and `lift` adds p until its argument is not negative.
"""

_FORGET = """
XQ = 0; XR = 0; M = 0; YP = 0; K = 0
K = 0 * K  # clears the factor
stop()
"""

# A reset starts here, at address 0.
WIPE = f"X = 0; Y = 0{_FORGET}"

# Unless the point is on the curve, its multiples could give the scalar away.
CHECK = """
require_negative(0 - K); require_negative(K - N)
require_negative(X - P); require_negative(Y - P)
XR = X * X; XQ = XR * X
M = Y * Y; M = X * THREE + M
require_negative(lift(((B * ONE - M) * ONE + XQ) * ONE - P) - ONE)
"""

# The state of Hamburg's ladder for k = 1, as in ../../formulas.py but for M's sign. Y becomes 2y.
START = """
M = ONE * ONE; M = (XR - M) * ONE * THREE
Y = Y + Y; YP = Y * ONE * ONE; YP = YP * YP
XQ = YP * X * THREE; YP = YP * YP
XR = M * M - XQ; XQ = 0
"""

# The scalar becomes min(k, n - k), with the point negated to match, which changes only Y. OFFSET
# is n or 3n, whichever gives all these sums one length. A step fails only after a prefix of the
# scalar that is (n - 1) / 2 modulo n, and they have none.
RECODE = """
X = K + K - N; flag_if_negative(0 - X)
K = K + OFFSET - if_flag(X)
Y = Y - if_flag(Y) - if_flag(Y)
"""

# The library's `ladder_step`, in an order that needs one temporary. While the flag is set, XQ and
# XR change names, so a bit of 0 moves no data.
LADDER = """
K = next_bit(K + K)
X = M * XR; X = X + X + YP
XQ = XQ - XR; XR = XQ * XQ * XR; YP = FACTOR * YP
M = XQ * X * M; YP = FACTOR * YP
X = X * X; XQ = (X + M + M) * X
M = XR - X - M; XR = XR * XR + YP; YP = YP * X
repeat_ladder()
"""

# The ladder keeps no Z. The slope's square is the sum of the three x, so S = M^2 - XQ - XR is
# 3 x_P Z^2, and the curve's term in x gives E = S^2 - 3 (XQ XR + M YP) = 9 Z^4. With YP = 2y Z^3,
# 1 / Z = 6V for V = 3 YP / (4y E). That needs no x_P, and so holds for x_P = 0 too.
DENOMINATOR = """
K = XQ * XR; K = (M * YP + K) * THREE
X = M * M - XR; XR = X - XQ
M = M * XQ; M = M + M + YP
XQ = XQ + XQ + X
XR = (XR * XR * ONE - K) * Y; XR = XR + XR; K = XR
"""

# Fermat's inverse. The exponent is public.
POWER = """
K = K * K * if_bit(XR)
repeat_power()
"""

# x = 12 (3 XQ + S) V^2 and y = 108 (2 M XQ + YP) V^3. The last products also bring the u.
FINISH = f"""
K = K * YP * THREE * ONE; XR = K * K
Y = lift(XR * K * M * HUNDRED_EIGHT - P)
X = lift(XQ * XR * TWELVE - P)
{_FORGET}
"""

# In the order of their addresses.
PARTS = {
    "wipe": WIPE,
    "check": CHECK,
    "start": START,
    "recode": RECODE,
    "ladder": LADDER,
    "denominator": DENOMINATOR,
    "power": POWER,
    "finish": FINISH,
}
