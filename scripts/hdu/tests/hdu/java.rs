//! `.java` files.

use crate::own_solution::{judge, judge_with};

#[test]
#[ignore = "needs a JDK"]
fn any_name_package_and_encoding_works_and_garbage_is_not_counted() {
    let source = b"package cn.hdu; import java.util.*; // public class \xcf\xc8\r\n\
        class Helper { static byte[] garbage; }\r\n\
        public final class Sum { public static void main(String[] none) {\r\n\
        byte[] kept = new byte[24 << 20];\r\n\
        for (int i = 0; i < 3000; i++) Helper.garbage = new byte[99999];\r\n\
        Scanner in = new Scanner(System.in);\r\n\
        long sum = in.nextLong() + in.nextLong() + kept[0];\r\n\
        if (\"\xcf\xc8\".equals(\"\\u5148\")) System.out.println(sum); } }";
    let options = ["--judge=codeforces"];
    judge_with(&options, &[("甲 1.java", source)], &[("LC_ALL", "C")]).has_verdicts(&["AC"]);
}

#[test]
#[ignore = "needs a JDK"]
fn a_hog_gets_mle_even_on_its_own_thread() {
    let source = b"class Main { public static void main(String[] none) {\
        new Thread(() -> System.out.println(new long[6 << 20].length)).start(); } }";
    judge(&[("a.java", source)], &[]).has_verdicts(&["MLE"]);
}

#[test]
#[ignore = "needs a JDK"]
fn a_compile_error_names_the_users_file() {
    let source = "\u{feff}public class Main {\n int 数 = nonsense; }";
    judge(&[("错.java", source.as_bytes())], &[])
        .has_verdicts(&["CE"])
        .says("错.java:2:")
        .says("int 数");
}

#[test]
#[ignore = "needs a JDK"]
fn a_point_is_a_point_in_any_country() {
    let source = b"class Main { public static void main(String[] none) {\
        double half = new java.util.Scanner(\"0.5\").nextDouble();\
        System.out.println(String.format(\"%.1f\", 5000000007L + half).replace(\".5\", \"\")); } }";
    for variable in ["JAVA_TOOL_OPTIONS", "_JAVA_OPTIONS"] {
        let german = (variable, "-Duser.language=de -Duser.country=DE");
        judge(&[("a.java", source)], &[german]).has_verdicts(&["AC"]);
    }
}
