"""Common names, which show which way round a list is written. No pupil has to be among them."""

from pawlour.app.rosters.words import fold, word_set

GIVEN = word_set("""
    aaliyah aaron abdul abdullah abigail abril ada adam addison adrian adriana agustin ahmed aidan
    aiden ainhoa aisha aitana aitor alan alba albert alberto albie alejandra alejandro alex
    alexander alexandra alfie ali alice alicia alma alvaro amanda amara amber amelia amelie amir
    amparo amy ana andrea andres andrew angel angela angeles ann anna anne annie anthony antonia
    antonio archie aria ariana arlo arthur arturo asher aurora ava avery axel beatriz belen bella
    ben benjamin beth blanca bobby bonnie brandon brian bruno caleb callum camila candela carla
    carlos carlota carmen carolina catalina cesar charles charlie charlotte chloe chris christopher
    claire clara claudia connor cristian cristina daisy daniel daniela danny dario david diana diego
    dios dolores dylan eduardo edward elena eleanor eli elias elijah eliza elizabeth ella ellie elsa
    elsie emilia emiliano emilio emily emma enrique enzo eric erin esme esteban ethan eva evan eve
    evelyn evie ezra fatima felipe felix fernanda fernando finley finn florence francisco freddie
    freya gabriel gabriela gael george georgia gonzalo grace guadalupe guillermo hannah harper
    harriet harry hassan hazel hector henry holly hugo ian ibrahim ignacio iker imogen ines irene
    iris isaac isabel isabella isabelle isla ismael ivan ivy izan jack jacob jaime jake james jamie
    jane jasmine javier jayden jean jennifer jessica jesus jimena jo joaquin joe joel john jonathan
    jorge jose josefa joseph josh joshua juan juana jude julia julian julieta julio kai kate katie
    kevin lara laura layla leah leire leo leonardo levi liam lily logan lola lorenzo lottie louie
    louis louise luc luca lucas lucia luciana lucy luis luisa luke luna luz madison mae maisie
    manuel manuela mar marc marco marcos margaret maria mariam mariana marie marina mario mark marta
    martin martina mary maryam mason mateo matias matilda matthew max may maya megan mercedes mia
    michael miguel mila millie mohamed mohammad mohammed molly muhammad nadia naia natalia nathan
    nerea nicholas nicolas nicole noa noah noelia nora nuria oliver olivia ollie omar oscar owen
    pablo paola patricia patrick paul paula pedro penelope peter phoebe pilar poppy priya rachel
    rafael ramon raquel raul rebecca regina renata reuben ricardo richard riley robert roberto
    rocio rodrigo rory rosa rosario rose rosie ruben ruby ryan sam samantha samuel santiago sara
    sarah scarlett sebastian sergio sienna silvia simon sofia sophia sophie stella teddy teresa theo
    theodore thiago thomas toby tom tomas tommy triana tyler valentina valeria vega vera veronica
    vicente victor victoria violet william willow ximena yasmin yusuf zachary zara zoe zoey
""")
SURNAMES = word_set("""
    adams aguilar ahmed ali allen alonso alvarez anderson bailey baker begum bell bennett blanco
    brown campbell carter castillo castro chavez chen clark clarke collins cook cooper cortes cruz
    davies davis delgado diaz dominguez edwards evans fernandez flores garcia garrido gil gomez
    gonzalez green guerrero gutierrez guzman hall harris henry hernandez herrera hill hughes hussain
    iglesias jackson james jimenez johnson jones kaur kelly khan kim king lee lewis li lopez lorenzo
    lozano luna marin martin martinez mason medina mendez mendoza miller mitchell molina moore
    morales moreno morgan morris munoz murphy navarro nelson nguyen nunez ortega ortiz owen parker
    patel perez phillips ramirez ramos reyes rivera roberts robinson rodriguez rojas romero rubio
    ruiz sanchez santiago santos sanz scott serrano shah silva singh smith suarez taylor thomas
    thompson torres turner vargas vazquez vega walker wang ward watson white williams wilson wood
    wright wu young zhang
""")
# Those that often begin a name of two words, such as María José.
PAIRED = word_set("""
    maria ma m jose juan ana luis miguel francisco carlos jesus victor pedro marco julio rosa luz
    eva mary anne jean john billy abdul
""")
PARTICLES = word_set(
    "de del la las los y i van von der den da das do dos di du le al el bin mac st"
)


def is_given(word: str) -> bool:
    """Rather than a surname."""
    return lean(word) > 0


def lean(word: str) -> int:
    """1 for a given name, -1 for a surname, and 0 for either or neither."""
    first = fold(word).partition(" ")[0]
    return (first in GIVEN) - (first in SURNAMES)
