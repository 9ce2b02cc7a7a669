import { createRouter, createWebHistory } from "vue-router";
import LoginPage from "@/account/LoginPage.vue";
import { consoleRoutes } from "@/console/routes";
import OrderPage from "@/orders/OrderPage.vue";
import SalesPage from "@/sales/SalesPage.vue";
import VoucherPage from "@/sales/VoucherPage.vue";
import ShopPage from "@/shops/ShopPage.vue";
import NotFoundPage from "./NotFoundPage.vue";
import StoreLayout from "./StoreLayout.vue";

// The first script has the pages from a shared link to a paid order. The rest of the storefront follows as one file.
export const loadLaterPages = () => import("./laterPages");
const later = (name: keyof Awaited<ReturnType<typeof loadLaterPages>>) => async () => (await loadLaterPages())[name];

export const router = createRouter({
  history: createWebHistory(),
  scrollBehavior: (to, from, saved) => saved ?? (to.path !== from.path && { top: 0 }),
  routes: [
    {
      path: "/",
      component: StoreLayout,
      children: [
        { path: "", component: SalesPage },
        { path: "login", name: "login", component: LoginPage },
        { path: "vouchers/:id(\\d+)", component: VoucherPage, props: true },
        { path: "vouchers/:id(\\d+)/draw", component: later("CheckDrawPage"), props: true },
        { path: "shops", component: later("ShopsPage") },
        { path: "shops/:id(\\d+)", component: ShopPage, props: true },
        { path: "products/:id(\\d+)", component: later("ProductPage"), props: true },
        { path: "pay/:token", component: later("PayLinkPage"), props: true },
        { path: "terms", component: later("LegalPage"), props: { text: "terms" } },
        { path: "privacy", component: later("LegalPage"), props: { text: "privacyNotice" } },
        {
          path: "",
          meta: { needsLogin: true },
          children: [
            { path: "cart", component: later("CartPage") },
            { path: "cart/:shopId(\\d+)", component: later("CheckoutPage"), props: true },
            { path: "orders", component: later("OrdersPage") },
            { path: "orders/:id(\\d+)", component: OrderPage, props: true },
            { path: "me", component: later("AccountPage") },
            { path: "me/addresses", component: later("AddressesPage") },
            { path: "me/deletion", component: later("DeletionPage") },
            { path: "me/devices", component: later("DevicesPage") },
            { path: "me/phone", component: later("PhonePage") },
            { path: "me/waitlists", component: later("WaitlistsPage") },
            { path: "me/wallet", component: later("WalletPage") },
          ],
        },
        { path: ":unknown(.+)", component: NotFoundPage },
      ],
    },
    ...consoleRoutes,
  ],
});
