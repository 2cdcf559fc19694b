"""Price lists of five trades."""


def _list(text):
    rows = (line.strip().split("|") for line in text.strip().splitlines())
    return "service,price,unit\n" + "".join(f'"{name}",{price},{unit}\n' for name, price, unit in rows)


LISTS = {
    "shoes": _list("""
        Women's heel tips|10|pair
        Men's heels, rubber|19|pair
        Men's heels, leather|25|pair
        Half soles, rubber|30|pair
        Half soles, leather|45|pair
        Full resole, leather|90|pair
        Hiking boot resole|70|pair
        Toe taps|15|pair
        Boot zip|35|each
        Zip slider|9|each
        Stretching|13|pair
        Suede cleaning|20|pair
        Sneaker cleaning|26|pair
        Shine and condition|11|pair
        Handbag strap repair|22|each
        Orthopaedic lift||each
    """),
    "bikes": _list("""
        Basic tune-up|70|bike
        Full tune-up|140|bike
        E-bike tune-up|120|bike
        Flat repair (incl. tube)|18|wheel
        Wheel truing|25|wheel
        Brake adjustment|15|each
        Brake pad replacement|22|wheel
        Hydraulic brake bleed|35|brake
        Derailleur adjustment|20|each
        Chain replacement|30|each
        Tubeless setup|28|wheel
        Bar tape|24|each
        Fork service|95|each
        Bike wash|30|bike
        Safety check|25|bike
        Box for shipping|60|bike
    """),
    "phones": _list("""
        iPhone 12 screen|110|each
        iPhone 13 screen|130|each
        iPhone 13 Pro screen|190|each
        iPhone battery|60|each
        Galaxy S21 screen|170|each
        Charging port repair|55|each
        Screen protector|12|each
        iPad screen|150|each
        Data recovery|80|each
        Water damage diagnosis|30|each
    """),
    "watches": _list("""
        Watch battery|12|each
        Battery and reseal|30|each
        Leather strap|25|each
        Link removal|8|each
        Mineral glass|40|each
        Sapphire glass|85|each
        Quartz service|90|each
        Mechanical service|220|each
        Ring resizing|45|each
        Engraving|20|each
    """),
    "clothes": _list("""
        Trouser hem|14|pair
        Jeans hem (original finish)|20|pair
        Skirt or dress hem|22|each
        Trouser zip|18|each
        Jacket zip|38|each
        Take in waist|24|each
        Shorten jacket sleeves|36|each
        Button|3|button
        Coat relining|95|each
    """),
}
